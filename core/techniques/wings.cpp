#include "core/techniques/wings.h"

#include "core/techniques/pattern.h"

namespace crosshatch::internal {
namespace {

constexpr Difficulty xyWingDifficulty = 42;
constexpr Difficulty xyzWingDifficulty = 44;
constexpr Difficulty wWingDifficulty = 44;

Link linkBetweenPeers(CellSet from, CellSet to, Digit digit)
{
    return {{from, digit}, {to, digit}, false, commonHouses(from | to).first()};
}

Search addPivotWing(const Board& board, Cell pivot, CellSet pincers, StepSink& found)
{
    const DigitSet shared = board.candidates(pincers.first()) & board.candidates(pincers.last());
    const DigitSet triggers = digitsIn(board, pincers) - shared;
    if (!shared.hasOne() || board.candidates(pivot) - shared != triggers)
        return Search::Continue;
    const CellSet tips = board.placesFor(shared.first()) & (pincers | pivot);
    const CellSet victims = board.placesFor(shared.first()) & commonPeers(tips);
    // Three such cells in one house are a naked triple.
    if (victims.empty() || !commonHouses(pincers | pivot).empty())
        return Search::Continue;

    const bool pivotIsTip = tips.contains(pivot);
    Step step{.technique = pivotIsTip ? Technique::XyzWing : Technique::XyWing,
              .difficulty = pivotIsTip ? xyzWingDifficulty : xyWingDifficulty,
              .removed = candidatesIn(board, victims, shared),
              .marks = {{Role::Base, {}, {pivot}, triggers},
                        {Role::Cover, {}, pincers, triggers},
                        {Role::Extra, {}, tips, shared}}};
    for (Cell pincer : pincers)
        step.links.push_back(
            linkBetweenPeers({pivot}, {pincer}, (board.candidates(pincer) - shared).first()));
    return found.add(std::move(step));
}

void findPivotWings(const Board& board, int pivotSize, StepSink& found)
{
    const CellSet bivalue = bivalueCells(board);
    for (Cell pivot : board.openCells()) {
        if (board.candidates(pivot).size() != pivotSize)
            continue;
        CellSet rest = bivalue & peersOf(pivot) & placesForAny(board, board.candidates(pivot));
        // The pincers of an XYZ-Wing have nothing but the pivot's digits.
        if (pivotSize == 3 && rest.hasSeveral())
            rest -= placesForAny(board, DigitSet::all() - board.candidates(pivot));
        for (Cell first : CellSet(rest)) {
            rest.erase(first);
            for (Cell second : rest)
                if (addPivotWing(board, pivot, {first, second}, found) == Search::Stop)
                    return;
        }
    }
}

/// `twins` have the same two candidates, of which `bridge` is the one that they cannot both take.
Search addWWing(const Board& board, CellSet twins, Digit bridge, StepSink& found)
{
    const DigitSet other = board.candidates(twins.first()) - bridge;
    if (!board.placesFor(other.first()).intersects(commonPeers(twins)))
        return Search::Continue;
    for (House house : HouseSet::all() - housesOf(twins.first()) - housesOf(twins.last())) {
        const CellSet places = board.placesFor(bridge, house);
        const CellSet start = places & peersOf(twins.first());
        const CellSet end = places - start;
        if (!start.hasOne() || !end.hasOne() || !peersOf(twins.last()).contains(end))
            continue;
        return found.add(wWingStep(board, twins, {{start, bridge}, {end, bridge}, true, house}));
    }
    return Search::Continue;
}

} // namespace

Step wWingStep(const Board& board, CellSet twins, const Link& bridge)
{
    const auto [start, digit] = bridge.from;
    const CellSet end = bridge.to.cells;
    const DigitSet other = board.candidates(twins.first()) - digit;
    // As in any chain, Base is what the argument makes true, and Cover what it makes false.
    return {.technique = Technique::WWing,
            .difficulty = wWingDifficulty,
            .removed = candidatesIn(board, commonPeers(twins), other),
            .marks = {{Role::Base, {}, {twins.first()}, {digit}},
                      {Role::Base, {*bridge.house}, end, {digit}},
                      {Role::Cover, {}, start | twins.last(), {digit}},
                      {Role::Extra, {}, twins, other}},
            .links = {linkBetweenPeers({twins.first()}, start, digit), bridge,
                      linkBetweenPeers(end, {twins.last()}, digit)}};
}

void findXyWings(const Board& board, StepSink& found)
{
    findPivotWings(board, 2, found);
}

void findXyzWings(const Board& board, StepSink& found)
{
    findPivotWings(board, 3, found);
}

void findWWings(const Board& board, StepSink& found)
{
    CellSet rest = bivalueCells(board);
    for (Cell first : CellSet(rest)) {
        rest.erase(first);
        const DigitSet pair = board.candidates(first);
        const CellSet alike = rest & board.placesFor(pair.first()) & board.placesFor(pair.last());
        for (Cell second : alike - peersOf(first))
            for (Digit bridge : pair)
                if (addWWing(board, {first, second}, bridge, found) == Search::Stop)
                    return;
    }
}

} // namespace crosshatch::internal
