#include "core/path/pruning.h"

#include "core/rating/ladder.h"
#include "core/rating/quick_singles.h"
#include "core/rating/rating.h"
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

// Each try leaves out one step, and with it every later step that then no longer holds.
void dropIdleSteps(Path& path, const Board& start)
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

/// The same pattern as its finder sees it on `board`, if it removes more there. A chain is not
/// sought again: that is slow, and nobody expects it to list all that it could remove.
std::optional<Step> fullerPattern(const Removal& removal, const Board& board)
{
    const Step& step = removal.step;
    StepsWithin alike(step.difficulty, step.difficulty);
    for (const Rung& rung : ladder())
        if (rung.technique == step.technique && rung.least <= ceilingOf(Level::Hard))
            rung.find(board, alike);
    const CandidateSet victims = removal.victims & CandidateSet(board);
    for (Step& other : alike.found) {
        const CandidateSet more(other.removed);
        if (more != victims && more.contains(victims) && other.links == step.links
            && mergedMarks(other, Role::Base) == mergedMarks(step, Role::Base))
            return std::move(other);
    }
    return std::nullopt;
}

} // namespace

void prune(Path& path, const Board& start)
{
    do
        dropIdleSteps(path, start);
    while (completeVictims(path, start));
}

bool completeVictims(Path& path, const Board& start)
{
    bool hasGained = false;
    Path completed;
    Board board = start;
    for (Removal& removal : path) {
        if (!removal.appliesTo(Propagator(board)))
            continue;
        if (std::optional<Step> fuller = fullerPattern(removal, board)) {
            removal = Removal(std::move(*fuller), board);
            hasGained = true;
        }
        applyStep(removal.step, board);
        placeSinglesWithin(board, nakedSingleDifficulty);
        completed.push_back(std::move(removal));
    }
    path = std::move(completed);
    return hasGained;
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
