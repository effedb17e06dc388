#pragma once

#include "core/format/field.h"

namespace crosshatch::internal {

/// What lies below a table's last row.
enum class TableEnd : std::uint8_t {
    Nothing,
    /// As in a workbook's sheet, so that a grid may end in them.
    EmptyRows,
    /// Rows yet to be read, so that the last few need not make up a grid.
    MoreRows,
};

/// Finds the grids in a table, in reading order: offset, labelled, titled, stacked or side by side.
/// They are placed so that every cell lies in one. Of several such placings the one that gives
/// sound puzzles is taken, and failing that the place is reported as ambiguous.
std::vector<Record> gridsInTable(std::span<const GridRow> rows, TableEnd end = TableEnd::Nothing);

/// Whether the cells of a row do no more than number the columns, from 0 or 1.
bool numbersColumns(const GridRow& row);

} // namespace crosshatch::internal
