#pragma once

#include "ui/paint/board_painter.h"

namespace crosshatch::internal {

// What the user points with: the cursor, the selection, the highlighted digit, the filter and the
// mouse over a sentence. None of them uses the inks or the shapes of a step, so none can be taken
// for its evidence.

/// What goes under the grid's lines and digits.
void paintPointerTints(Canvas& canvas, const BoardPicture& picture);
/// What goes over all else.
void paintPointers(Canvas& canvas, const BoardPicture& picture);

} // namespace crosshatch::internal
