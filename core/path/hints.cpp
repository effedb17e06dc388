#include "core/path/hints.h"

#include "core/board/candidate_set.h"
#include "core/path/basics.h"
#include "core/path/natural_order.h"
#include "core/path/plainest_form.h"
#include "core/rating/board_outcome.h"
#include "core/rating/ladder.h"
#include "core/rating/quick_singles.h"
#include "core/techniques/nets/forcing_nets.h"
#include "core/techniques/singles.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// A digit that is alone in its row and in its box is one hidden single. The easier way to see it
/// stays.
void dropRepeatedSingles(std::vector<Step>& steps)
{
    CandidateSet placed;
    std::erase_if(steps, [&placed](const Step& step) {
        if (step.technique != Technique::HiddenSingle)
            return false;
        const bool isRepeat = placed.contains(*step.placed);
        placed.insert(*step.placed);
        return isRepeat;
    });
}

/// Such a fish is in the list already, under its simpler name.
bool isFishInDisguise(const Step& step, const Board& board, TechniqueSet allowed)
{
    if (familyOf(step.technique) != Family::Fish)
        return false;
    const Path forms = plainestForm({step, board}, board, allowed);
    return !forms.empty() && std::ranges::all_of(forms, [&](const Removal& form) {
        return form.step.difficulty < step.difficulty && form.appliesTo(Propagator(board));
    });
}

/// `board` may be past the step, which then changes nothing.
Board withSinglesAfter(const Step& step, Board board)
{
    if (!step.placed || board.has(*step.placed))
        applyStep(step, board);
    placeSinglesWithin(board, nakedSingleDifficulty);
    return board;
}

bool isSolved(const Board& board)
{
    return board.isFull() && board.grid().clashes().empty();
}

} // namespace

std::vector<Step> availableSteps(const Board& board, TechniqueSet techniques,
                                 const std::stop_token& stop, const WalkContext& context)
{
    const BoardOutcome known = outcomeOf(board, context.cluesOutcome);
    Limits limits = known.limits(techniques);
    StepsWithin steps(0, anyDifficulty, stop);
    for (const Rung& rung : ladder()) {
        if (stop.stop_requested())
            return {};
        if (known.outcome.verdict == Verdict::None && isAdvanced(rung.technique))
            continue;
        limits.usesExotic = !techniques.contains(Technique::NakedSingle)
                            || std::ranges::none_of(steps.found, isBasic, &Step::technique);
        if (limits.allow(rung) && (rung.least < nestedNetDifficulty || steps.found.empty()))
            rung.find(board, steps);
    }
    const NaturalOrder order(context.lastPlaced);
    std::ranges::stable_sort(steps.found, {}, [&order](const Step& step) {
        return isSingle(step.technique) ? order.rankOf(*step.placed, step.difficulty)
                                        : NaturalOrder::Rank{step.difficulty};
    });
    dropRepeatedSingles(steps.found);
    std::erase_if(steps.found,
                  [&](const Step& step) { return isFishInDisguise(step, board, techniques); });
    return std::move(steps.found);
}

std::vector<bool> needlessChainsAmong(std::span<const Step> steps)
{
    std::vector<bool> needless;
    CandidateSet removed;
    for (const Step& step : steps) {
        const CandidateSet victims =
            step.placed ? conflictsOf(*step.placed) : CandidateSet(step.removed);
        needless.push_back(isAdvanced(step.technique) && removed.contains(victims));
        removed |= victims;
    }
    return needless;
}

std::vector<Consequence> consequencesOf(std::span<const Step> steps, const Board& board,
                                        TechniqueSet allowed)
{
    // Singles and basics reach the same board in any order. So what they do without a step is
    // worked out once, and each step goes on from there.
    const Board bySingles = withSinglesAfter({}, board);
    const Board byBasics = afterBasics(bySingles, allowed);
    std::vector<std::pair<Board, bool>> known{{byBasics, isSolved(byBasics)}};
    const auto basicsFinish = [&](const Board& from) {
        const auto found = std::ranges::find(known, from, &std::pair<Board, bool>::first);
        return found != known.end()
                   ? found->second
                   : known.emplace_back(from, isSolved(afterBasics(from, allowed))).second;
    };
    std::vector<Consequence> all;
    for (const Step& step : steps) {
        const Board reached = withSinglesAfter(step, bySingles);
        const CellSet own = step.placed ? CellSet{step.placed->cell} : CellSet();
        Consequence& next = all.emplace_back();
        next.places = (board.openCells() - reached.openCells() - own).size();
        if (isSolved(reached))
            next.finishes = Consequence::Finish::Singles;
        else if (basicsFinish(withSinglesAfter(step, byBasics)))
            next.finishes = Consequence::Finish::Basics;
    }
    return all;
}

} // namespace crosshatch::internal
