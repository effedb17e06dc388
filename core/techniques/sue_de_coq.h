#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// Cells where a line crosses a box, with more cells from each, have as many digits as cells, and
/// no digit can appear twice among them. Each digit is then used, and is cleared from its house.
void findSueDeCoq(const Board& board, StepSink& found);

} // namespace crosshatch::internal
