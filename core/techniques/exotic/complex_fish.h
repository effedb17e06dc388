#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// Fish with boxes among their base or cover houses, with or without fins. Each candidate that
/// they can remove gets the smallest, of up to four base houses.
void findFrankenFish(const Board& board, StepSink& found);

/// The same for fish that mix rows and columns on one side, of up to six base houses.
void findMutantFish(const Board& board, StepSink& found);

} // namespace crosshatch::internal
