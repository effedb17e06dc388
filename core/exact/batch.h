#pragma once

#include "core/exact/bulk_solver.h"

#include <string>

namespace crosshatch::internal {

// The ways by which collections are solved. Each works on the calling thread, and any number may
// run at once. They are quickest with BulkSolver::idealCount puzzles.

std::vector<Verdict> judgeBatch(PuzzleRows puzzles);

/// One line for each puzzle: its resultWord().
std::string answerBatch(PuzzleRows puzzles);

} // namespace crosshatch::internal
