#include "core/se/se_finders.h"
#include "core/techniques/rectangles.h"

namespace crosshatch::internal {
namespace {

/// The other two digits of a house are those of the loop.
constexpr int largestSubsetBesideALoop = Digit::count - 2;

/// Whether each cell has both digits, and they could fill the loop in turn. Our own finder also
/// takes some odd loops, which the two digits could not fill at all.
bool isWhole(const Board& board, const DeadlyPattern& loop)
{
    const CellSet cells = loop.body.cells;
    CellSet even{cells.first()};
    for (CellSet before; before != even;) {
        before = even;
        even |= cells & peersOfAny(cells & peersOfAny(even));
    }
    const DigitSet pair = loop.body.digits;
    return even != cells
           && (board.placesFor(pair.first()) & board.placesFor(pair.last())).contains(cells);
}

/// SE sees a naked subset that fills more than half of its house as the hidden subset of the other
/// digits, and values it by that size. Nothing if it would not find the hidden one.
std::optional<Difficulty> subsetDifficulty(const Board& board, const DeadlyPattern& loop,
                                           const Step& step)
{
    const Mark subset = mergedMarks(step, Role::Cover);
    const int naked = subset.digits.size();
    const int hidden = (board.openCells() & cellsOf(subset.houses)).size() - naked;
    if (naked <= hidden)
        return step.difficulty;
    if (subset.digits.intersects(loop.body.digits) || hidden < loop.extraDigits().size())
        return std::nullopt;
    return loop.difficulty + hidden - 2;
}

} // namespace

void findWholeUniqueLoop(const Board& board, EasiestRemovals& found)
{
    std::vector<DeadlyPattern> loops;
    forEachUniqueLoop(board, [&](const DeadlyPattern& loop) {
        if (isWhole(board, loop))
            loops.emplace_back(loop).largestSubset = largestSubsetBesideALoop;
        return Search::Continue;
    });

    Step easiest{.difficulty = anyDifficulty};
    for (const auto addType : {addLoneRoof, addSharedExtra, addExtrasInSubset, addLockedRoof})
        for (const DeadlyPattern& loop : loops) {
            AllSteps steps;
            addType(board, loop, steps);
            for (Step& step : steps.found) {
                if (addType == addExtrasInSubset)
                    step.difficulty = subsetDifficulty(board, loop, step).value_or(anyDifficulty);
                if (step.difficulty < easiest.difficulty)
                    easiest = std::move(step);
            }
        }
    found.add(std::move(easiest));
}

} // namespace crosshatch::internal
