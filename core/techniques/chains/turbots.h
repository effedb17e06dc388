#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

// The shortest chains on one digit: two strong links joined by a weak one. One of the far ends
// holds the digit, so no cell that sees both can. The names tell the shapes apart.

/// Strong links in parallel lines, joined by a line across them.
void findSkyscrapers(const Board& board, StepSink& found);

/// Strong links in a row and a column, joined by a box.
void findTwoStringKites(const Board& board, StepSink& found);

/// Any other two strong links between single cells.
void findTurbotFish(const Board& board, StepSink& found);

/// A strong link in a line, and a box whose places lie in one row and one column.
void findEmptyRectangles(const Board& board, StepSink& found);

} // namespace crosshatch::internal
