#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// A pivot {x, y} sees pincers {x, z} and {y, z}, so one pincer is z.
void findXyWings(const Board& board, StepSink& found);

/// A pivot {x, y, z} sees pincers {x, z} and {y, z}, so one of the three is z.
void findXyzWings(const Board& board, StepSink& found);

/// Two cells {x, z} between them see both places for x in some house, so one of them is z.
void findWWings(const Board& board, StepSink& found);

/// The first of `twins` sees the start of the strong link `bridge`, and the second sees its end.
Step wWingStep(const Board& board, CellSet twins, const Link& bridge);

} // namespace crosshatch::internal
