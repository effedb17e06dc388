#include "core/logic/pruning.h"

#include "core/techniques/singles.h"

#include <numeric>
#include <utility>

namespace crosshatch::internal {
namespace {

/// How far a path gets. A contradiction settles the puzzle as a full grid does.
struct Playthrough {
    CellSet cellsLeft;
    /// The steps that applied, by their index in the path.
    std::vector<std::size_t> played;
};

Playthrough playThrough(const Path& path, const std::vector<std::size_t>& steps, Propagator state)
{
    Playthrough result;
    result.played.reserve(steps.size());
    for (std::size_t index : steps) {
        if (!path[index].appliesTo(state))
            continue;
        result.played.push_back(index);
        state.remove(path[index].victims);
        if (!state.followSingles())
            return result;
    }
    result.cellsLeft = state.openCells();
    return result;
}

} // namespace

// Each try leaves out one step, and with it every later step that then no longer holds.
void prune(Path& path, const Board& start)
{
    const Propagator state(start);
    std::vector<std::size_t> all(path.size());
    std::iota(all.begin(), all.end(), 0);
    Playthrough best = playThrough(path, all, state);

    for (bool shortened = true; std::exchange(shortened, false);)
        for (std::size_t place = best.played.size(); place-- > 0;) {
            if (place >= best.played.size())
                continue;
            std::vector<std::size_t> fewer = best.played;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(place));
            Playthrough attempt = playThrough(path, fewer, state);
            if (attempt.cellsLeft == best.cellsLeft) {
                best = std::move(attempt);
                shortened = true;
            }
        }

    Path kept;
    for (std::size_t index : best.played)
        kept.push_back(std::move(path[index]));
    path = std::move(kept);
}

Step retold(Step step, const Board& board)
{
    if (isSingle(step.technique) || step.technique == Technique::Contradiction) {
        const Mark focus = mergedMarks(step, Role::Focus);
        return focus.houses.empty()
                   ? explainCell(board, focus.cells.first())
                   : explainHouse(board, focus.houses.first(), focus.digits.first());
    }
    std::erase_if(step.removed, [&](Candidate victim) { return !board.has(victim); });
    for (Branch& branch : step.branches) {
        Board supposed = board;
        applyAssumption(branch, supposed);
        for (Step& inner : branch.steps) {
            inner = retold(std::move(inner), supposed);
            applyStep(inner, supposed);
        }
    }
    return step;
}

} // namespace crosshatch::internal
