#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// If a box confines a digit to one line, the rest of that line cannot hold it.
void findPointing(const Board& board, StepSink& found);

/// If a line confines a digit to one box, the rest of that box cannot hold it.
void findClaiming(const Board& board, StepSink& found);

} // namespace crosshatch::internal
