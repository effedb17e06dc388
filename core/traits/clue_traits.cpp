#include "core/traits/clue_traits.h"

#include "core/exact/solver.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

Cell imageOf(Cell cell, ClueSymmetry symmetry)
{
    const int row = cell.row();
    const int column = cell.column();
    const std::array images{Cell::at(column, 8 - row), Cell::at(8 - row, 8 - column),
                            Cell::at(row, 8 - column), Cell::at(8 - row, column),
                            Cell::at(column, row),     Cell::at(8 - column, 8 - row)};
    return images[static_cast<int>(symmetry)];
}

} // namespace

std::vector<ClueSymmetry> symmetriesOf(CellSet clues)
{
    using enum ClueSymmetry;
    std::vector<ClueSymmetry> found;
    for (ClueSymmetry each :
         {QuarterTurn, HalfTurn, LeftRight, TopBottom, Diagonal, AntiDiagonal}) {
        const auto staysClue = [&](Cell cell) { return clues.contains(imageOf(cell, each)); };
        if ((each != HalfTurn || found.empty()) && std::ranges::all_of(clues, staysClue))
            found.push_back(each);
    }
    return found;
}

CellSet redundantClues(const Grid& puzzle)
{
    CellSet redundant;
    for (Cell cell : puzzle.filledCells()) {
        Grid fewer = puzzle;
        fewer.set(cell, std::nullopt);
        if (!canBeSolvedWithout(fewer, {cell, *puzzle[cell]}))
            redundant.insert(cell);
    }
    return redundant;
}

} // namespace crosshatch::internal
