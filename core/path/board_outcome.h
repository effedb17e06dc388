#pragma once

#include "core/board/board.h"
#include "core/exact/solver.h"

namespace crosshatch::internal {

struct BoardOutcome {
    /// Like that of solveExactly, but a solution must also keep to the candidates that are left.
    Outcome outcome;
    /// Whether the clues alone have that one solution, as uniqueness techniques assume.
    bool isUnique = false;
};

/// Given the outcome of its clues, this solves nothing again unless they have several solutions.
BoardOutcome outcomeOf(const Board& board, const std::optional<Outcome>& cluesOutcome = {});

} // namespace crosshatch::internal
