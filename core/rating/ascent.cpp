#include "core/rating/ascent.h"

#include "core/rating/quick_singles.h"
#include "core/techniques/discount.h"
#include "core/techniques/singles.h"

namespace crosshatch::internal {
namespace {

/// Keeps the cheapest steps, where all up to the floor count as equally cheap.
class CheapestSteps final : public StepsWithin {
public:
    using StepsWithin::StepsWithin;

    Search add(Step step) override
    {
        const bool isFirstSingle = isSingle(step.technique);
        lowerCeiling(std::max(floor(), step.difficulty));
        const Search search = StepsWithin::add(std::move(step));
        return isFirstSingle ? Search::Stop : search;
    }

    bool canBeBeatenBy(const Rung& rung) const
    {
        return found.empty() ? rung.least <= ceiling() : std::max(floor(), rung.least) < ceiling();
    }
};

std::vector<Step> cheapestSteps(const Board& board, Difficulty peak, bool maySinglesRemain,
                                const Limits& limits)
{
    CheapestSteps cheapest(peak, limits.ceiling, limits.stop);
    for (const Rung& rung : ladder()) {
        if (!cheapest.canBeBeatenBy(rung))
            break;
        if (limits.allow(rung) && (maySinglesRemain || !isSingle(rung.technique)))
            rung.find(board, cheapest);
    }
    return std::move(cheapest.found);
}

/// A step that does not raise the peak cannot change the rating, whichever is taken first. So one
/// search serves for all such steps that it finds, as long as the earlier leave the later standing.
/// Singles up to `freeSingles` are placed without counting towards the peak.
template <typename Take>
void ascend(Ascent& ascent, const Limits& limits, Difficulty freeSingles, Take take)
{
    Board& board = ascent.board;
    const auto singlesCeiling = [&] { return std::max(freeSingles, ascent.peak); };
    Difficulty peakBeyondSingles = 0;
    placeSinglesWithin(board, singlesCeiling());
    while (!board.isFull() && (limits.isUnique || Propagator(board).followSingles())) {
        std::vector<Step> steps =
            cheapestSteps(board, ascent.peak, singlesCeiling() < nakedSingleDifficulty, limits);
        if (steps.empty() || limits.stop.stop_requested())
            return;
        const Step& first = steps.front();
        ascent.peak = std::max(ascent.peak, first.difficulty);
        if (!isSingle(first.technique) && first.difficulty > peakBeyondSingles) {
            peakBeyondSingles = first.difficulty;
            ascent.hardest = first.technique;
        }
        const Board searched = board;
        for (Step& step : steps) {
            take(std::move(step), searched);
            placeSinglesWithin(board, singlesCeiling());
        }
    }
}

Candidate placedAtOnce(const Step& step, const Board& board)
{
    if (step.placed)
        return *step.placed;
    const Mark single = *singleLeftBy(step, board);
    const Digit digit = single.digits.first();
    return Candidate{(single.cells - CandidateSet(step.removed).places(digit)).first(), digit};
}

} // namespace

Ascent ascendToRate(const Board& start, const Limits& limits)
{
    Ascent ascent{start};
    Board& board = ascent.board;
    ascend(ascent, limits, 0, [&board](Step step, const Board& searched) {
        if (step.difficulty <= discountedCeiling) {
            if (const Candidate single = placedAtOnce(step, searched); board.has(single))
                board.place(single);
        } else if (const Removal removal(std::move(step), searched);
                   removal.appliesTo(Propagator(board))) {
            applyStep(removal.step, board);
        }
    });
    return ascent;
}

Ascent ascendToExplain(const Board& start, const Limits& limits)
{
    Ascent ascent{start};
    ascend(ascent, limits, nakedSingleDifficulty, [&ascent](Step step, const Board& searched) {
        Removal removal(std::move(step), searched);
        if (removal.appliesTo(Propagator(ascent.board))) {
            applyStep(removal.step, ascent.board);
            ascent.path.push_back(std::move(removal));
        }
    });
    return ascent;
}

} // namespace crosshatch::internal
