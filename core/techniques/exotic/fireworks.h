#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// A row and a column cross in a cell. A digit that has one place on each outside that cell's box,
/// its wings, must be in the crossing or a wing. Three such digits fill the three cells, and two at
/// each of two opposite corners fill four. The marks are the lines of each crossing with its
/// digits, and then the wings.
void findFireworks(const Board& board, StepSink& found);

} // namespace crosshatch::internal
