#pragma once

#include "ui/model/workbench/board_state.h"
#include "ui/paint/canvas.h"

namespace crosshatch::internal {

/// What goes under the grid's lines and digits.
void paintMendTints(Canvas& canvas, const MendMarks& marks);
/// The frames of the suspects, and a repair's cells as they would become.
void paintMendMarks(Canvas& canvas, const BoardState& state);

} // namespace crosshatch::internal
