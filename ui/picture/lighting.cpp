#include "ui/picture/lighting.h"

namespace crosshatch::internal {
namespace {

/// How many of `among` have a ground within `reach` of the cell's.
int countLikeGrounds(const SeenCells& cells, Cell cell, CellSet among, float reach)
{
    return static_cast<int>(std::ranges::count_if(among, [&](Cell other) {
        return (cells[other].ground - cells[cell].ground).length() <= reach;
    }));
}

} // namespace

bool isEvenlyLit(const SeenCells& cells)
{
    return std::ranges::any_of(CellSet::all(), [&cells](Cell cell) {
        return countLikeGrounds(cells, cell, CellSet::all(), 1.2F) >= 24;
    });
}

CellSet obscuredCellsOf(const SeenCells& cells)
{
    constexpr float plainDifference = 14;
    // So many cells can lie under a fingertip.
    constexpr int mostAlike = 3;
    const CellSet blanks = CellSet::all() - likeliestDigitsOf(cells).filledCells();
    const bool isScreen = isEvenlyLit(cells);
    CellSet obscured;
    for (Cell cell : blanks) {
        // A program's selection stands out too, but it fills its cell to the corners.
        const bool isSelection = isScreen && cells[cell].patchiness < plainDifference / 2;
        if (!isSelection
            && countLikeGrounds(cells, cell, CellSet::all(), plainDifference) <= mostAlike)
            obscured.insert(cell);
    }
    return obscured;
}

} // namespace crosshatch::internal
