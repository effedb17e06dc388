// A ring of cells with two candidates each, in which each cell's digit rules out one of the next.
// Either all of those digits are true, or all of the others are.

#include "core/se/se_finders.h"
#include "core/techniques/chains/chain_length.h"
#include "core/techniques/pattern.h"

namespace crosshatch::internal {
namespace {

constexpr Difficulty bivalueCycleDifficulty = 65;

/// A candidate that the start makes true, and where in the list its cause is.
struct Forced {
    Candidate candidate;
    int cause = -1;
};

/// The ring runs from the start to `last`. What goes either way round goes for good.
void concludeRing(const Board& board, std::span<const Forced> forced, int last,
                  EasiestRemovals& found)
{
    CandidateSet forwards;
    CandidateSet backwards;
    CellSet ring;
    int statements = 0;
    for (int index = last; index >= 0; index = forced[index].cause, statements += 2) {
        const auto [cell, digit] = forced[index].candidate;
        forwards.insert(peersOf(cell), {digit});
        backwards.insert(peersOf(cell), board.candidates(cell) - digit);
        ring.insert(cell);
    }
    found.add(bivalueCycleDifficulty + lengthPenalty(statements),
              (forwards & backwards & CandidateSet(board)) - CandidateSet(ring, DigitSet::all()));
}

} // namespace

void findBivalueCycles(const Board& board, EasiestRemovals& found)
{
    const CellSet bivalue = bivalueCells(board);
    std::vector<Forced> forced;
    for (Candidate start : candidatesIn(board, bivalue, DigitSet::all())) {
        CandidateSet reached({start.cell}, {start.digit});
        forced = {{start}};
        for (int index = 0; index < std::ssize(forced); ++index) {
            const auto [cell, digit] = forced[index].candidate;
            for (Cell peer : bivalue& peersOf(cell) & board.placesFor(digit)) {
                const Candidate next{peer, (board.candidates(peer) - digit).first()};
                if (next == start) {
                    concludeRing(board, forced, index, found);
                } else if (!reached.contains(next)) {
                    reached.insert(next);
                    forced.push_back({next, index});
                }
            }
        }
    }
}

} // namespace crosshatch::internal
