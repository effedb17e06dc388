#include "tests/checker/board_facts.h"

#include <algorithm>

namespace crosshatch::internal::facts {
namespace {

/// Whether some of `spare` complete `cells` to an almost locked set.
bool canBecomeAlmostLocked(const Board& board, CellSet cells, CellSet spare)
{
    if (spare.empty())
        return isAlmostLocked(board, cells);
    const Cell next = spare.first();
    return canBecomeAlmostLocked(board, cells, spare - next)
           || canBecomeAlmostLocked(board, cells | next, spare - next);
}

bool holdsThroughSet(const Link& link, const Board& board)
{
    const CellSet cells = link.from.cells | link.to.cells;
    const CellSet fromPlaces = board.placesFor(link.from.digit);
    const CellSet toPlaces = board.placesFor(link.to.digit);
    if ((fromPlaces & cells) != link.from.cells || (toPlaces & cells) != link.to.cells)
        return false;
    return std::ranges::any_of(commonHouses(cells), [&](House house) {
        const CellSet spare = (cellsOf(house) & board.openCells()) - fromPlaces - toPlaces;
        return canBecomeAlmostLocked(board, cells, spare);
    });
}

} // namespace

DigitSet candidatesOf(const Board& board, CellSet cells)
{
    DigitSet digits;
    for (Cell cell : cells)
        digits |= board.candidates(cell);
    return digits;
}

CellSet placesOf(const Board& board, DigitSet digits, HouseSet houses)
{
    CellSet places;
    for (Digit digit : digits)
        places |= board.placesFor(digit);
    return places & cellsOf(houses);
}

HouseSet housesMet(CellSet cells, HouseSet among)
{
    HouseSet met;
    for (Cell cell : cells)
        met |= housesOf(cell);
    return met & among;
}

bool liesInOne(CellSet cells, HouseSet among)
{
    return commonHouses(cells).intersects(among);
}

bool anySees(CellSet cells, CellSet others)
{
    return std::ranges::any_of(cells, [&](Cell cell) { return peersOf(cell).intersects(others); });
}

bool clash(const Candidates& one, const Candidates& other)
{
    return std::ranges::all_of(one.cells, [&](Cell cell) {
        return conflictsOf({cell, one.digit}).places(other.digit).contains(other.cells);
    });
}

bool haveVictim(const Board& board, std::span<const Candidates> outcomes)
{
    CandidateSet victims(board);
    for (const Candidates& outcome : outcomes)
        for (Cell cell : outcome.cells)
            victims &= conflictsOf({cell, outcome.digit});
    return !victims.empty();
}

bool isAlmostLocked(const Board& board, CellSet cells)
{
    return liesInOne(cells) && candidatesOf(board, cells).size() == cells.size() + 1;
}

DigitSet tiesOf(const Board& board, CellSet one, CellSet other)
{
    DigitSet ties;
    for (Digit digit : candidatesOf(board, one) & candidatesOf(board, other)) {
        const CellSet places = board.placesFor(digit);
        if (clash({places & one, digit}, {places & other, digit}))
            ties.insert(digit);
    }
    return ties;
}

bool holds(const Link& link, const Board& board, bool throughSets)
{
    if (!link.strong)
        return clash(link.from, link.to);
    const CellSet cells = link.from.cells | link.to.cells;
    if (link.from.digit != link.to.digit)
        return throughSets ? holdsThroughSet(link, board)
                           : cells.hasOne() && isAlmostLocked(board, cells);
    return !link.from.cells.intersects(link.to.cells)
           && std::ranges::any_of(commonHouses(cells), [&](House house) {
                  return board.placesFor(link.from.digit, house) == cells;
              });
}

std::vector<Link> linksOf(std::span<const Candidates> statements, bool startsStrong)
{
    std::vector<Link> links;
    for (std::size_t index = 1; index < statements.size(); ++index)
        links.push_back(
            {statements[index - 1], statements[index], (index % 2 == 1) == startsStrong});
    return links;
}

} // namespace crosshatch::internal::facts
