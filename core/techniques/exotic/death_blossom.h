#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// Each candidate of a stem cell would lock an almost locked set, its petal, and every petal has
/// one further digit. A cell that sees all of that digit in the petals cannot hold it. The marks
/// are the stem, and then a petal for each of its digits in rising order.
void findDeathBlossoms(const Board& board, StepSink& found);

} // namespace crosshatch::internal
