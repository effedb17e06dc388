#include "tests/checker/shapes.h"

#include "tests/checker/board_facts.h"

#include <algorithm>

namespace crosshatch::internal::shapes {
namespace {

std::vector<CellSet> pairsAmong(CellSet cells)
{
    std::vector<CellSet> pairs;
    for (Cell one : cells)
        for (Cell other : cells)
            if (one < other)
                pairs.push_back({one, other});
    return pairs;
}

} // namespace

std::vector<Halves> halvesOf(CellSet cells, HouseSet forPair, HouseSet forRest)
{
    std::vector<Halves> ways;
    for (CellSet pair : pairsAmong(cells))
        if (facts::liesInOne(pair, forPair) && facts::liesInOne(cells - pair, forRest))
            ways.push_back({pair, cells - pair});
    return ways;
}

std::vector<Halves> boxAndPairOf(CellSet cells)
{
    std::vector<Halves> ways = halvesOf(cells, HouseSet::all(), allBoxes);
    std::erase_if(ways, [](const Halves& way) {
        return cellsOf(facts::housesMet(way.rest, allBoxes)).intersects(way.pair);
    });
    return ways;
}

std::vector<CellSet> crossesOver(CellSet cells)
{
    std::vector<CellSet> crosses;
    for (Cell centre : cellsOf(commonHouses(cells) & allBoxes))
        if (const CellSet cross = cellsOf(housesOf(centre) & allLines); cross.contains(cells))
            crosses.push_back(cross);
    return crosses;
}

bool hasOneFin(CellSet cells, HouseSet base)
{
    const HouseSet across = allRows.contains(base) ? allColumns : allRows;
    return std::ranges::any_of(allBoxes, [&](House box) {
        return facts::housesMet(cells - cellsOf(box), across).size() <= base.size();
    });
}

bool pincersSuit(const Board& board, Cell pivot, CellSet pincers)
{
    const DigitSet one = board.candidates(pincers.first());
    const DigitSet other = board.candidates(pincers.last());
    return one.hasTwo() && other.hasTwo() && (one & other).hasOne()
           && board.candidates(pivot).contains(one ^ other);
}

std::vector<CellSet> twinsAmong(const Board& board, CellSet cells)
{
    std::vector<CellSet> twins = pairsAmong(cells);
    std::erase_if(twins, [&](CellSet two) {
        const DigitSet digits = board.candidates(two.first());
        return !digits.hasTwo() || digits != board.candidates(two.last());
    });
    return twins;
}

bool isRectangle(CellSet cells)
{
    return cells.size() == 4 && facts::housesMet(cells, allRows).hasTwo()
           && facts::housesMet(cells, allColumns).hasTwo();
}

bool canHoldTheSame(const Board& board, CellSet two)
{
    return std::ranges::any_of(DigitSet::all(), [&](Digit digit) {
        return (board.placesFor(digit) | board.cellsHolding(digit)).contains(two);
    });
}

std::vector<CrossingAndArms> crossingsOf(CellSet cells)
{
    std::vector<CrossingAndArms> ways;
    for (House box : allBoxes)
        for (House line : allLines) {
            const CellSet crossing = cells & cellsOf(box) & cellsOf(line);
            const CellSet inLine = (cells & cellsOf(line)) - crossing;
            const CellSet inBox = (cells & cellsOf(box)) - crossing;
            if (crossing.hasSeveral() && !inLine.empty() && !inBox.empty()
                && (crossing | inLine | inBox) == cells)
                ways.push_back({crossing, inLine, inBox});
        }
    return ways;
}

std::vector<CellSet> setsOf(const Answer& answer)
{
    std::vector<CellSet> sets = answer.sets;
    std::erase(sets, CellSet());
    return sets;
}

bool startFromAlternatives(const Answer& answer)
{
    CellSet cells;
    DigitSet digits;
    for (const Strand& strand : answer.strands) {
        if (strand.empty())
            continue;
        if (!strand.front().cells.hasOne())
            return false;
        cells |= strand.front().cells;
        digits.insert(strand.front().digit);
    }
    return cells.hasOne() || (digits.hasOne() && facts::liesInOne(cells));
}

std::vector<Link> linksOf(const DrillAttempt& attempt)
{
    std::vector<Link> links;
    for (const Strand& strand : attempt.answer.strands)
        for (const Link& link : facts::linksOf(strand, attempt.lesson.marking == Marking::Chain))
            links.push_back(link);
    return links;
}

bool holds(const Link& link, const DrillAttempt& attempt)
{
    const Technique technique = attempt.lesson.technique;
    return facts::holds(link, attempt.board,
                        technique == Technique::AlsChain || technique == Technique::ForcingChain);
}

bool everyLinkHolds(const DrillAttempt& attempt)
{
    return std::ranges::all_of(linksOf(attempt),
                               [&](const Link& link) { return holds(link, attempt); });
}

} // namespace crosshatch::internal::shapes
