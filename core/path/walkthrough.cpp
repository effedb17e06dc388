#include "core/path/walkthrough.h"

#include "core/path/basics.h"
#include "core/path/goals.h"
#include "core/path/natural_order.h"
#include "core/path/pruning.h"
#include "core/rating/board_outcome.h"
#include "core/rating/rating.h"
#include "core/techniques/singles.h"

namespace crosshatch::internal {
namespace {

std::optional<Step> firstStep(const Board& board, Finder finder)
{
    FirstStep first;
    finder(board, first);
    return std::move(first.found);
}

Ending endingOf(const Board& reached, Verdict verdict)
{
    if (verdict == Verdict::None)
        return Ending::Unsolvable;
    if (verdict == Verdict::Multiple)
        return Ending::Ambiguous;
    return reached.isFull() ? Ending::Solved : Ending::Stuck;
}

/// Takes steps one by one, each with its evidence on the board that the earlier ones leave.
class Walker {
public:
    Walker(const Board& start, SinglesOrder order, std::optional<Candidate> lastPlaced,
           Walkthrough& walk)
        : m_board(start)
        , m_order(order)
        , m_natural(lastPlaced)
        , m_walk(walk)
    {
    }

    const Board& board() const { return m_board; }

    void takeSingles()
    {
        while (true) {
            if (m_walk.outcome.verdict == Verdict::None)
                m_walk.contradiction = firstStep(m_board, findContradictions);
            std::optional<Step> step = nextSingle();
            if (!step || m_walk.contradiction)
                return;
            take(std::move(*step));
        }
    }

    void follow(Path path)
    {
        for (Removal& removal : path) {
            take(withEvidenceOn(std::move(removal.step), m_board));
            takeSingles();
        }
    }

private:
    std::optional<Step> nextSingle()
    {
        if (m_order == SinglesOrder::Natural)
            return m_natural.takeSingle(m_board);
        const bool nakedFirst = m_order == SinglesOrder::NakedFirst;
        if (auto step = firstStep(m_board, nakedFirst ? findNakedSingles : findHiddenSingles))
            return step;
        return firstStep(m_board, nakedFirst ? findHiddenSingles : findNakedSingles);
    }

    void take(Step step)
    {
        applyStep(step, m_board);
        m_walk.steps.push_back(std::move(step));
    }

    Board m_board;
    SinglesOrder m_order;
    NaturalOrder m_natural;
    Walkthrough& m_walk;
};

Limits limitsOfWalk(const Board& start, const BoardOutcome& known, TechniqueSet allowed,
                    const std::stop_token& stop)
{
    Limits limits = known.limits(allowed);
    limits.stop = stop;
    // Without a solution to reach, forcing chains and nets would search long and in vain.
    if (!limits.hasOneSolution)
        limits.ceiling = ceilingOf(Level::Expert);
    // Such a grid is still being typed, and so would any search at each key.
    if (known.outcome.verdict == Verdict::Multiple
        && start.grid().filledCells().size() < fewestCluesOfAnyPuzzle)
        limits.techniques = TechniqueSet::singles();
    return limits;
}

Walkthrough solve(const Board& start, const BoardOutcome& known, const WalkOptions& options,
                  const std::stop_token& stop, const StepListener& listener,
                  std::optional<Candidate> lastPlaced)
{
    const Verdict verdict = known.outcome.verdict;
    Walkthrough walk{.outcome = known.outcome};
    Walker walker(start, options.order, lastPlaced, walk);
    std::size_t told = 0;
    const auto tell = [&] {
        if (listener)
            listener(std::span(walk.steps).subspan(told));
        told = walk.steps.size();
    };
    const auto follow = [&](Path part) {
        if (stop.stop_requested() || part.empty())
            return;
        walker.follow(std::move(part));
        tell();
    };

    // Nothing worth showing follows from clues that already clash.
    const bool clashes = !start.grid().clashes().empty();
    if (!clashes)
        walker.takeSingles();
    tell();

    const Board stalled = walker.board();
    if (!clashes && !walk.contradiction && !stalled.isFull()) {
        const Limits limits = limitsOfWalk(start, known, options.techniques, stop);
        if (options.aim == Aim(Fewest()))
            follow(fewestPath(stalled, limits));
        else
            findEasiestPath(stalled, limits, follow);
    }
    walk.ending = endingOf(walker.board(), verdict);
    return walk;
}

Walkthrough answer(const Question& question, const Board& start, const BoardOutcome& known,
                   TechniqueSet allowed, const std::stop_token& stop)
{
    const Verdict verdict = known.outcome.verdict;
    Walkthrough walk{.ending = endingOf(start, verdict), .outcome = known.outcome};
    // From a mistake, anything could be proved.
    if (verdict == Verdict::None)
        return walk;
    if (auto steps = shortestAnswer(question, start, limitsOfWalk(start, known, allowed, stop))) {
        walk.steps = std::move(*steps);
        walk.ending = Ending::Answered;
    }
    return walk;
}

} // namespace

Walkthrough walkThrough(const Board& start, const WalkOptions& options, const std::stop_token& stop,
                        const StepListener& listener, const WalkContext& context)
{
    const BoardOutcome known = outcomeOf(start, context.cluesOutcome);
    if (stop.stop_requested())
        return {.outcome = known.outcome};
    const auto* question = std::get_if<Question>(&options.aim);
    Walkthrough walk = question != nullptr
                           ? answer(*question, start, known, options.techniques, stop)
                           : solve(start, known, options, stop, listener, context.lastPlaced);
    if (stop.stop_requested())
        walk.ending = Ending::Cancelled;
    return walk;
}

std::vector<Step> allBasicSteps(const Board& start, const WalkOptions& options)
{
    Walkthrough walk{.outcome = {Verdict::Unique}};
    Walker walker(start, options.order, std::nullopt, walk);
    walker.takeSingles();
    Path path;
    takeBasics(walker.board(), options.techniques, path);
    walker.follow(std::move(path));
    return std::move(walk.steps);
}

} // namespace crosshatch::internal
