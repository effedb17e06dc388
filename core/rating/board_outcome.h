#pragma once

#include "core/board/board.h"
#include "core/exact/solver.h"
#include "core/rating/ladder.h"

namespace crosshatch::internal {

struct BoardOutcome {
    /// Like that of solveExactly, but a solution must also keep to the candidates that are left.
    Outcome outcome;
    /// Whether the clues alone have that one solution, as uniqueness techniques assume.
    bool hasUniqueClues = false;

    /// Those of the `allowed` techniques that are sound on the board.
    Limits limits(TechniqueSet allowed = TechniqueSet::all()) const;
};

/// Given the outcome of its clues, this solves nothing again unless they have several solutions.
BoardOutcome outcomeOf(const Board& board, const std::optional<Outcome>& cluesOutcome = {});

} // namespace crosshatch::internal
