#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

// N cells need N digits, and a house can give them each digit once. If N pairs of a digit and a
// house cover all their candidates, every pair is needed, so the digit leaves the rest of its
// house. The marks are the cells, and then each house with its digits: rows, columns and boxes.

/// Among the cells where three to five rows cross three to five columns. The largest yield first.
void findMultiSectorSets(const Board& board, StepSink& found);

/// Among the row and column mates, within their boxes, of four filled cells that form a rectangle.
void findSkLoops(const Board& board, StepSink& found);

} // namespace crosshatch::internal
