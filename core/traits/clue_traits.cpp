#include "core/traits/clue_traits.h"

#include "core/exact/solver.h"

#include <array>

namespace crosshatch::internal {

Cell imageOf(Cell cell, ClueSymmetry symmetry)
{
    const int row = cell.row();
    const int column = cell.column();
    const std::array images{Cell::at(column, 8 - row), Cell::at(8 - row, 8 - column),
                            Cell::at(row, 8 - column), Cell::at(8 - row, column),
                            Cell::at(column, row),     Cell::at(8 - column, 8 - row)};
    return images[static_cast<int>(symmetry)];
}

CellSet unpairedClues(CellSet clues, ClueSymmetry symmetry)
{
    CellSet unpaired;
    for (Cell cell : clues)
        if (!clues.contains(imageOf(cell, symmetry)))
            unpaired.insert(cell);
    return unpaired;
}

std::vector<ClueSymmetry> symmetriesOf(CellSet clues)
{
    using enum ClueSymmetry;
    std::vector<ClueSymmetry> found;
    for (ClueSymmetry each : {QuarterTurn, HalfTurn, LeftRight, TopBottom, Diagonal, AntiDiagonal})
        if ((each != HalfTurn || found.empty()) && unpairedClues(clues, each).empty())
            found.push_back(each);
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
