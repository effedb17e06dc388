#include "core/logic/walkthrough.h"

#include "core/techniques/singles.h"

namespace crosshatch::internal {
namespace {

std::optional<Step> firstStep(const Board& board, Finder finder)
{
    FirstStep first;
    finder(board, first);
    return std::move(first.found);
}

std::optional<Step> nextSingle(const Board& board, SinglesOrder order)
{
    const bool nakedFirst = order == SinglesOrder::NakedFirst;
    if (auto step = firstStep(board, nakedFirst ? findNakedSingles : findHiddenSingles))
        return step;
    return firstStep(board, nakedFirst ? findHiddenSingles : findNakedSingles);
}

Ending endingOf(const Board& reached, Verdict verdict)
{
    if (verdict == Verdict::None)
        return Ending::Unsolvable;
    if (verdict == Verdict::Multiple)
        return Ending::Ambiguous;
    return reached.isFull() ? Ending::Solved : Ending::Stuck;
}

} // namespace

Walkthrough walkThrough(const Board& start, const WalkOptions& options, const std::stop_token& stop,
                        const StepListener& listener)
{
    Walkthrough walk{.outcome = solveExactly(start.grid())};
    Board board = start;
    // Nothing worth showing follows from clues that already clash.
    const bool clashes = !start.grid().clashes().empty();
    while (!clashes) {
        if (stop.stop_requested())
            return walk;
        if (walk.outcome.verdict == Verdict::None)
            walk.contradiction = firstStep(board, findContradictions);
        std::optional<Step> step = nextSingle(board, options.order);
        if (!step || walk.contradiction)
            break;
        applyStep(*step, board);
        walk.steps.push_back(std::move(*step));
    }
    if (listener)
        listener(walk.steps);
    walk.ending = endingOf(board, walk.outcome.verdict);
    return walk;
}

} // namespace crosshatch::internal
