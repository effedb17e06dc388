#pragma once

#include "core/board/candidate_set.h"
#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// Those of `digits` that `cells` may still take, cell by cell.
std::vector<Candidate> candidatesIn(const Board& board, CellSet cells, DigitSet digits);
std::vector<Candidate> candidatesIn(const Board& board, const CandidateSet& wanted);

/// Every digit that one of `cells` may take.
DigitSet digitsIn(const Board& board, CellSet cells);

/// Every cell that may take one of `digits`.
CellSet placesForAny(const Board& board, DigitSet digits);

/// The cells with exactly two candidates.
CellSet bivalueCells(const Board& board);

/// Calls `visit(chosen, reached)` for each choice of `count` of `items` that together reach at most
/// `limit` things, where `reach[item]` is the set that one item reaches. Subsets and fish are all
/// such choices: cells reach digits, digits reach cells, and lines reach crossing lines.
template <typename Item, typename Reached, typename Visit>
Search forEachTightChoice(Set<Item> items, const Table<Item, Reached>& reach, int count, int limit,
                          const Visit& visit, Set<Item> chosen = {}, Reached reached = {})
{
    if (count == 0)
        return visit(chosen, reached);
    for (int left = items.size(); left >= count; --left) {
        const Item item = items.first();
        items.erase(item);
        const Reached wider = reached | reach[item];
        if (wider.size() > limit)
            continue;
        const Search search = count == 1 ? visit(chosen | item, wider)
                                         : forEachTightChoice(items, reach, count - 1, limit, visit,
                                                              chosen | item, wider);
        if (search == Search::Stop)
            return Search::Stop;
    }
    return Search::Continue;
}

} // namespace crosshatch::internal
