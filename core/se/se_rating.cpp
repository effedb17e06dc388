#include "core/se/se_rating.h"

#include "core/rating/board_outcome.h"
#include "core/rating/cheapest_first.h"
#include "core/rating/rating.h"
#include "core/se/se_finders.h"
#include "core/techniques/bug.h"

namespace crosshatch::internal {
namespace {

constexpr Difficulty hardestShared = 44;
/// SE seldom gives less to a puzzle that its dynamic chains cannot finish.
constexpr Difficulty leastBeyondChains = 95;

/// SE's techniques up to `hardestShared`, which it values as our own ladder does.
TechniqueSet sharedTechniques()
{
    using enum Technique;
    TechniqueSet shared;
    for (Technique technique : {HiddenSingle, NakedSingle, Pointing, Claiming, NakedPair, XWing,
                                HiddenPair, NakedTriple, Swordfish, HiddenTriple, XyWing, XyzWing})
        shared.insert(technique);
    return shared;
}

using SeFinder = void (*)(const Board& board, EasiestRemovals& found);

/// For a technique that has just one finder.
template <Technique Ours>
void findOurs(const Board& board, EasiestRemovals& found)
{
    entryOf(Ours).finders.begin()->find(board, found);
}

void findFirstBug(const Board& board, EasiestRemovals& found)
{
    FirstStep first;
    findBugs(board, first);
    if (first.found)
        found.add(std::move(*first.found));
}

/// SE takes a step from the first of these that has any, even where a later one has an easier.
constexpr std::array<SeFinder, 11> seLadder{
    findWholeUniqueLoop,
    findOurs<Technique::NakedQuad>,
    findOurs<Technique::Jellyfish>,
    findOurs<Technique::HiddenQuad>,
    findFirstBug,
    findAlignedPairs,
    findAlternatingChains,
    findAlignedTriples,
    findNishio,
    findMultipleChains,
    findDynamicChains,
};

EasiestRemovals nextRemovals(const Board& board, Difficulty floor)
{
    EasiestRemovals found(floor);
    for (SeFinder find : seLadder)
        if (found.victims().empty())
            find(board, found);
    return found;
}

/// SE goes on with patterns and chains inside its chains, and may take hours. Our nets stand in.
std::optional<Difficulty> estimateBeyondChains(const Board& puzzle, Difficulty hardest,
                                               const std::stop_token& stop)
{
    Limits limits = outcomeOf(puzzle).limits();
    limits.stop = stop;
    const std::optional<Rating> ours = rate(puzzle, limits);
    return ours ? std::optional(std::max({ours->difficulty, hardest, leastBeyondChains}))
                : std::nullopt;
}

} // namespace

std::optional<Difficulty> seRating(const Board& puzzle, const std::stop_token& stop)
{
    const Limits shared{.techniques = sharedTechniques(), .ceiling = hardestShared, .stop = stop};
    Board board = solveSinglesFirst(puzzle, shared).board;
    if (board.isFull()) {
        // Placing every single first is quick, but only our rating counts singles and direct steps.
        const std::optional<Rating> rating = rate(puzzle, shared);
        return rating ? std::optional(rating->difficulty) : std::nullopt;
    }
    Difficulty hardest = 0;
    while (!board.isFull() && !stop.stop_requested()) {
        const EasiestRemovals next = nextRemovals(board, hardest);
        if (next.victims().empty())
            return estimateBeyondChains(puzzle, hardest, stop);
        hardest = next.ceiling();
        for (Candidate victim : next.victims())
            board.remove(victim);
        board = solveWithDiscounts(board, shared, hardestShared).board;
    }
    return board.isFull() ? std::optional(hardest) : std::nullopt;
}

} // namespace crosshatch::internal
