#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// If each open cell has two candidates, and each candidate two places in each of its houses, a
/// puzzle has no solution or several: the bivalue universal grave. So where there is exactly one
/// solution, one of the few candidates that stand between the board and that state is true.
void findBugs(const Board& board, StepSink& found);

} // namespace crosshatch::internal
