#include "core/techniques/hopeless_places.h"

namespace crosshatch::internal {

namespace {

/// Whether every row that has one of `places` can be given one. Those are then added to `used`.
bool canCompleteDigit(CellSet places, int rowsLeft, CellSet& used)
{
    if (rowsLeft == 0 || places.empty())
        return rowsLeft == 0;
    const CellSet row = places & cellsOf(House::row(places.first().row()));
    // Places that are not yet known to be of use go first, so that few searches settle them all.
    for (CellSet choices : {row - used, row & used})
        for (Cell cell : choices)
            if (canCompleteDigit(places - row - peersOf(cell), rowsLeft - 1, used)) {
                used.insert(cell);
                return true;
            }
    return false;
}

} // namespace

CellSet hopelessPlaces(const Board& board, Digit digit)
{
    const CellSet places = board.placesFor(digit);
    const int rowsLeft = 9 - board.cellsHolding(digit).size();
    CellSet viable;
    for (Cell cell : places)
        if (!viable.contains(cell)
            && canCompleteDigit(places - peersOf(cell) - cell, rowsLeft - 1, viable))
            viable.insert(cell);
    return viable.empty() ? CellSet() : places - viable;
}

} // namespace crosshatch::internal
