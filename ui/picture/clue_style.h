#pragma once

#include "ui/picture/clue_odds.h"
#include "ui/picture/seen_grid.h"

namespace crosshatch::internal {

/// Tells a program's clues from its player's digits among the `typed` cells. Programs set them
/// apart by colour, weight, size or shading, and highlight other cells in the same ways, so each
/// way of parting the digits is weighed by how clear it is and by whether it leaves a proper
/// puzzle.
ClueOdds clueOddsByStyle(const SeenCells& cells, CellSet typed);

} // namespace crosshatch::internal
