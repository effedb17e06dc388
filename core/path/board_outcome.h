#pragma once

#include "core/board/board.h"
#include "core/exact/solver.h"

namespace crosshatch::internal {

/// Like solveExactly, but a solution must also keep to the candidates that the board has left.
Outcome outcomeOf(const Board& board);

/// Whether the clues alone have exactly one solution, as uniqueness techniques assume.
bool hasUniqueClues(const Board& board);

} // namespace crosshatch::internal
