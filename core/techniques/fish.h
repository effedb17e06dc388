#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// If n lines confine a digit to n crossing lines, the rest of the crossing lines cannot hold it.
void findFish(const Board& board, int size, StepSink& found);

/// A fish with a few extra places, its fins. It still clears the cells that see every fin.
/// Sashimi fish, which lack a corner, are among them.
void findFinnedFish(const Board& board, int size, StepSink& found);

} // namespace crosshatch::internal
