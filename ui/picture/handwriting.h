#pragma once

#include "ui/picture/clue_odds.h"
#include "ui/picture/seen_grid.h"

namespace crosshatch::internal {

/// Tells print from pen, by each digit's shape and by whether it has the ink and the size that the
/// grid's print has. A grid that is all handwriting was copied out, and counts as print.
ClueOdds printOddsOf(const SeenCells& cells);

} // namespace crosshatch::internal
