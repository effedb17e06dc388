#include "core/rating/cheapest_first.h"

#include "core/rating/quick_singles.h"
#include "core/rating/search_memory.h"
#include "core/techniques/discount.h"
#include "core/techniques/singles.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Keeps the cheapest steps, where all up to the floor count as equally cheap.
class CheapestSteps final : public StepsWithin {
public:
    CheapestSteps(Difficulty floor, const Limits& limits, SearchMemory& memory)
        : StepsWithin(floor, limits.ceiling, limits.stop)
        , m_memory(memory)
    {
    }

    void search(const Rung& rung, const Board& board)
    {
        m_rung = &rung;
        m_hasHeard = false;
        rung.find(board, *this);
        if (!m_hasHeard)
            m_memory.noteNothingFound(rung, ceiling());
    }

    HouseSet housesToSearch() override { return m_memory.housesFor(*m_rung, ceiling()); }
    DigitSet digitsToSearch() override { return m_memory.digitsFor(*m_rung, ceiling()); }

    Search add(Step step) override
    {
        m_hasHeard = true;
        const bool isEnough = isSingle(step.technique);
        lowerCeiling(std::max(floor(), step.difficulty));
        const Search search = StepsWithin::add(std::move(step));
        return isEnough ? Search::Stop : search;
    }

    bool canBeBeatenBy(const Rung& rung) const
    {
        return found.empty() ? rung.least <= ceiling() : std::max(floor(), rung.least) < ceiling();
    }

private:
    SearchMemory& m_memory;
    const Rung* m_rung = nullptr;
    bool m_hasHeard = false;
};

std::vector<Step> cheapestSteps(const Board& board, Difficulty floor, Difficulty singlesPlaced,
                                const Limits& limits, SearchMemory& memory)
{
    CheapestSteps cheapest(floor, limits, memory);
    for (const Rung& rung : ladder()) {
        if (!cheapest.canBeBeatenBy(rung))
            break;
        const bool isExhausted =
            isSingle(rung.technique) && entryOf(rung.technique).most <= singlesPlaced;
        if (limits.allow(rung) && !isExhausted)
            cheapest.search(rung, board);
    }
    return std::move(cheapest.found);
}

/// Steps that are no harder than the hardest so far cannot change the result, in whatever order. So
/// one search serves for all that it finds: `take` gets each, until it says to search again.
/// Singles up to `freeSingles` are placed without being counted.
template <typename Take>
Effort solveCheapestFirst(Effort effort, const Limits& limits, Difficulty freeSingles, Take take)
{
    Board& board = effort.board;
    SearchMemory memory(board, limits.hasOneSolution);
    const auto singlesCeiling = [&] { return std::max(freeSingles, effort.difficulty); };
    placeSinglesWithin(board, singlesCeiling());
    while (!board.isFull() && (limits.hasOneSolution || Propagator(board).followSingles())) {
        std::vector<Step> steps =
            cheapestSteps(board, effort.difficulty, singlesCeiling(), limits, memory);
        if (steps.empty() || limits.stop.stop_requested())
            break;
        if (steps.front().difficulty > effort.difficulty) {
            effort.difficulty = steps.front().difficulty;
            effort.hardest = steps.front().technique;
        }
        const Board searched = board;
        for (Step& step : steps) {
            const bool isDiscounted = step.difficulty <= discountedCeiling;
            effort.undiscounted = std::max(
                effort.undiscounted, isDiscounted ? entryOf(step.technique).most : step.difficulty);
            if (!take(std::move(step), searched, board))
                break;
            placeSinglesWithin(board, singlesCeiling());
        }
    }
    return effort;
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

Effort solveWithDiscounts(const Board& start, const Limits& limits, Difficulty atLeast)
{
    const auto take = [](Step step, const Board& searched, Board& board) {
        if (step.difficulty <= discountedCeiling) {
            if (const Candidate single = placedAtOnce(step, searched); board.has(single))
                board.place(single);
        } else if (const Removal removal(std::move(step), searched);
                   removal.appliesTo(Propagator(board))) {
            applyStep(removal.step, board);
        }
        return true;
    };
    return solveCheapestFirst({start, atLeast}, limits, 0, take);
}

Effort solveSinglesFirst(const Board& start, const Limits& limits, const RemovalJudge& judge)
{
    const auto take = [&judge](Step step, const Board& searched, Board& board) {
        // On the board where it was found, a step needs no checking.
        if (!judge && board == searched) {
            applyStep(step, board);
            return true;
        }
        if (std::ranges::none_of(step.removed,
                                 [&board](Candidate victim) { return board.has(victim); }))
            return true;
        const Removal removal(std::move(step), searched);
        if (!removal.appliesTo(Propagator(board)))
            return true;
        if (judge && !judge(removal, board))
            return false;
        applyStep(removal.step, board);
        return true;
    };
    return solveCheapestFirst({start}, limits, nakedSingleDifficulty, take);
}

} // namespace crosshatch::internal
