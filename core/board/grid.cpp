#include "core/board/grid.h"

#include "core/board/geometry.h"

namespace crosshatch::internal {

std::optional<Grid> Grid::fromSdm(std::string_view text)
{
    if (text.size() != Cell::count)
        return std::nullopt;
    Grid grid;
    for (int index = 0; index < Cell::count; ++index) {
        const char character = text[index];
        if (character >= '0' && character <= '9')
            grid.setValue(Cell(index), character - '0');
        else if (character != '.')
            return std::nullopt;
    }
    return grid;
}

std::string Grid::toSdm() const
{
    std::string text(Cell::count, '0');
    for (int index = 0; index < Cell::count; ++index)
        text[index] = static_cast<char>('0' + value(Cell(index)));
    return text;
}

Grid Grid::only(CellSet cells) const
{
    Grid part;
    for (Cell cell : cells)
        part.setValue(cell, value(cell));
    return part;
}

CellSet Grid::filledCells() const
{
    CellSet cells;
    for (Cell cell : CellSet::all())
        if (value(cell) != 0)
            cells.insert(cell);
    return cells;
}

CellSet Grid::cellsHolding(Digit digit) const
{
    CellSet cells;
    for (Cell cell : CellSet::all())
        if (value(cell) == digit.value())
            cells.insert(cell);
    return cells;
}

CellSet Grid::clashes() const
{
    CellSet clashing;
    for (Digit digit : DigitSet::all()) {
        const CellSet holders = cellsHolding(digit);
        for (Cell cell : holders)
            clashing |= holders & peersOf(cell);
    }
    return clashing;
}

} // namespace crosshatch::internal
