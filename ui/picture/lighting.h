#pragma once

#include "ui/picture/seen_grid.h"

namespace crosshatch::internal {

/// On a screen many cells have the very same ground, and in a photo few do.
bool isEvenlyLit(const SeenCells& cells);

/// The cells that look blank, but unlike the other blanks. A finger or glare may hide a digit
/// there.
CellSet obscuredCellsOf(const SeenCells& cells);

} // namespace crosshatch::internal
