#pragma once

#include "core/board/values.h"

namespace crosshatch::internal {

/// A grid that singles leave with this many open cells is sparse: it may hide a contradiction that
/// a matching finds at once, and plain search only after very long. Few proper puzzles are.
inline constexpr int sparseOpenCells = 62;

/// Whether each of `cells` can have a candidate that no other has.
/// It cannot when, say, three digits are confined to two cells of a house.
bool canTakeDistinctDigits(CellSet cells, const Table<Cell, DigitSet>& candidates);

} // namespace crosshatch::internal
