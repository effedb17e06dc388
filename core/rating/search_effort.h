#pragma once

#include "core/board/board.h"

namespace crosshatch::internal {

/// How much looking it takes to fill the board: the sum, over the placements, of the open cells
/// divided by the singles on offer. Few singles among many cells are what makes people slow
/// (R. Pelánek, arXiv 1403.7373). It is exactly the same for all equivalent boards.
double searchEffort(const Board& puzzle, const Grid& solution);

} // namespace crosshatch::internal
