#include "core/rating/estimate.h"

#include "core/rating/cheapest_first.h"
#include "core/rating/quick_singles.h"
#include "core/techniques/nets/refuter.h"
#include "core/traits/canonical_form.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

/// Sudoku Explainer rates no known puzzle higher.
constexpr Difficulty hardestKnown = 119;

/// Hundredths of a candidate for each cell that is open when nets of singles run out.
int candidatesPerCell(const Board& board, const Limits& limits)
{
    const StepsWithin sink(0, anyDifficulty, limits.stop);
    Propagator state(board);
    while (state.followPatterns()) {
        const CandidateSet failing = Refuter(sink).failingCandidates(state, Reach::Singles);
        if (failing.empty())
            break;
        state.remove(failing);
    }
    return 100 * state.candidates().size() / std::max(1, state.openCells().size());
}

/// Sukaku Explainer's nested chains are longer than our nets, most of all on a board with few
/// candidates. docs/developers/rating.md says how the numbers were fitted.
Difficulty raisedForNesting(Difficulty measured, int candidates)
{
    constexpr Difficulty fullyNested = 106;
    const int hundredths = 35 + 2 * (413 - std::clamp(candidates, 390, 435));
    const int share = std::clamp(measured, hardestMeasured, fullyNested) - hardestMeasured;
    const int added = (hundredths * share / (fullyNested - hardestMeasured) + 5) / 10;
    return std::clamp(measured + added, hardestMeasured + 1, hardestKnown);
}

} // namespace

std::optional<Difficulty> estimateDifficulty(const Board& puzzle, const Limits& limits)
{
    // Which nets are found first depends on the arrangement, so all arrangements become one. That
    // cannot be done for candidates that are part of the puzzle.
    Board board = puzzle;
    placeSinglesWithin(board, anyDifficulty);
    if (CandidateSet(board) == CandidateSet(Board(board.grid())))
        board = Board(canonicalForm(board.grid()));
    const Effort effort = solveSinglesFirst(board, limits);
    if (!effort.board.isFull())
        return std::nullopt;
    const Difficulty estimate =
        raisedForNesting(effort.difficulty, candidatesPerCell(board, limits));
    return estimate <= limits.ceiling ? std::optional(estimate) : std::nullopt;
}

} // namespace crosshatch::internal
