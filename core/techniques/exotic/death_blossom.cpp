
#include "core/techniques/chains/links.h"
#include "core/techniques/exotic/exotic.h"
#include "core/techniques/pattern.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

constexpr int mostPetals = 5;

struct Petal {
    AlmostLockedSet set;
    /// What it rules out once the stem takes its digit away.
    CandidateSet victims;
};

/// Smallest first.
std::vector<Petal> petalsOf(Candidate stem, const std::vector<AlmostLockedSet>& sets,
                            const Board& board)
{
    std::vector<Petal> petals;
    for (const AlmostLockedSet& set : sets) {
        if (!set.digits.contains(stem.digit) || set.cells.contains(stem.cell)
            || !peersOf(stem.cell).contains(board.placesFor(stem.digit) & set.cells))
            continue;
        Petal& petal = petals.emplace_back(Petal{set});
        for (Digit digit : set.digits - board.candidates(stem.cell))
            petal.victims.places(digit) =
                board.placesFor(digit) & commonPeers(board.placesFor(digit) & set.cells);
    }
    return petals;
}

Search offerBlossoms(Cell stem, const std::vector<AlmostLockedSet>& sets, const Board& board,
                     CandidateSet& removed, StepSink& found)
{
    std::vector<std::vector<Petal>> choices;
    CandidateSet reachable = CandidateSet(board) - removed;
    for (Digit digit : board.candidates(stem)) {
        CandidateSet byAnyPetal;
        for (const Petal& petal : choices.emplace_back(petalsOf({stem, digit}, sets, board)))
            byAnyPetal |= petal.victims;
        reachable &= byAnyPetal;
    }
    for (Candidate victim : reachable) {
        if (removed.contains(victim))
            continue;
        Step step{.technique = Technique::DeathBlossom,
                  .difficulty = exoticDifficulty,
                  .marks = {{Role::Base, {}, {stem}, board.candidates(stem)}}};
        CellSet victims = CellSet::all();
        for (const std::vector<Petal>& petals : choices) {
            const Petal& petal = *std::ranges::find_if(
                petals, [victim](const Petal& one) { return one.victims.contains(victim); });
            victims &= petal.victims.places(victim.digit);
            step.marks.push_back({Role::LockedSet,
                                  {},
                                  petal.set.cells,
                                  petal.set.digits,
                                  static_cast<MarkStage>(step.marks.size())});
        }
        removed.insert(victims, {victim.digit});
        step.removed = candidatesIn(board, victims, {victim.digit});
        if (found.add(std::move(step)) == Search::Stop)
            return Search::Stop;
    }
    return Search::Continue;
}

} // namespace

void findDeathBlossoms(const Board& board, StepSink& found)
{
    std::vector<AlmostLockedSet> sets;
    for (Cell cell : bivalueCells(board))
        sets.push_back({{cell}, board.candidates(cell)});
    std::ranges::copy(almostLockedSets(board), std::back_inserter(sets));
    CandidateSet removed;
    // With two petals it is an ALS-XY-Wing too, so those come last.
    for (int count = 3; count <= mostPetals + 1; ++count)
        for (Cell stem : board.openCells())
            if (board.candidates(stem).size() == (count > mostPetals ? 2 : count)
                && offerBlossoms(stem, sets, board, removed, found) == Search::Stop)
                return;
}

} // namespace crosshatch::internal
