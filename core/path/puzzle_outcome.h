#pragma once

#include "core/board/board.h"
#include "core/exact/solver.h"

// Pencil marks are usually a player's, and may be wrong. But where the clues alone leave several
// solutions they are part of the puzzle, as in a Sukaku. Entries never are.

namespace crosshatch::internal {

bool candidatesCount(const Position& position);

/// The board that solving starts from: the clues, and the candidates if they count.
Board puzzleBoard(const Position& position);

Outcome puzzleOutcome(const Position& position);

} // namespace crosshatch::internal
