#pragma once

#include "ui/picture/picture_reading.h"
#include "ui/picture/seen_grid.h"

namespace crosshatch::internal {

/// Weighs what the cells look like against the rules of Sudoku. The rules choose only between
/// readings that a cell's look allows, so a clear misprint or a player's mistake stays as it is.
GridReading likeliestReadingOf(const SeenGrid& grid);

} // namespace crosshatch::internal
