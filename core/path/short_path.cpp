#include "core/path/short_path.h"

#include "core/path/basics.h"
#include "core/path/hard_path.h"
#include "core/path/planner.h"
#include "core/path/pruning.h"
#include "core/rating/estimate.h"
#include "core/rating/rating.h"
#include "core/techniques/nets/net_step.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

void capDifficulty(Step& step, Difficulty ceiling)
{
    step.difficulty = std::min(step.difficulty, ceiling);
    for (Branch& branch : step.branches)
        for (Step& line : branch.steps)
            capDifficulty(line, ceiling);
}

/// Taking the cheapest steps has found how hard they must be, and has given a path with the hardest
/// technique in it. Planning usually finds a shorter one.
Path shortened(Path cheapest, const Effort& effort, const Board& start, Limits limits)
{
    // Only a board that gets solved has a rating, and so a technique that must be shown.
    const std::optional<Technique> hardest = effort.board.isFull() ? effort.hardest : std::nullopt;
    prune(cheapest, start, hardest, limits.techniques);
    if (!hardest)
        return cheapest;
    limits.ceiling = effort.difficulty;
    Board board = start;
    Path planned = planPath(board, limits);
    if (!board.isFull() || !uses(planned, *hardest))
        return cheapest;
    prune(planned, start, hardest, limits.techniques);
    return planned.size() <= cheapest.size() ? planned : cheapest;
}

} // namespace

void findShortPath(Board board, Limits limits, const std::function<void(Path)>& take)
{
    const Board start = board;
    const bool mayUseNets =
        limits.hasOneSolution && limits.techniques.contains(Technique::ForcingNet);
    Limits classic = limits;
    if (mayUseNets)
        classic.ceiling = hardestMeasured;
    Path cheapest;
    const Effort effort = takeCheapestSteps(start, classic, cheapest);
    const bool isBeyondScale = mayUseNets && !effort.board.isFull();
    // A net that is chosen for what it achieves may be longer than the rating's measure allows.
    Difficulty ceiling = effort.board.isFull() ? effort.difficulty : anyDifficulty;
    const auto finish = [&](Path part) {
        for (Removal& removal : part)
            capDifficulty(removal.step, ceiling);
        if (!limits.stop.stop_requested())
            take(std::move(part));
    };

    if (isBeyondScale) {
        finish(takeOpening(board, limits));
        ceiling = estimateDifficulty(start, limits).value_or(anyDifficulty);
        finish(pathOfShortNets(board, start, limits));
        return;
    }
    const bool needsMoreThanChains =
        limits.hasOneSolution && (!effort.board.isFull() || uses(cheapest, Technique::ForcingNet));
    if (needsMoreThanChains && hasExoticPattern(cheapest, start, limits))
        if (Path path = pathOfShortNets(start, start, limits);
            std::ranges::any_of(path, [](const Removal& removal) {
                return exoticPatternIn(removal.step).has_value();
            })) {
            finish(std::move(path));
            return;
        }
    finish(shortened(std::move(cheapest), effort, start, limits));
}

} // namespace crosshatch::internal
