#pragma once

#include "ui/model/course/practice.h"
#include "ui/paint/board_painter.h"

namespace crosshatch::internal {

/// The drill's position, with where a hint says to look. Singles are found without pencil marks.
BoardState boardStateOf(const Practice& practice);

/// Draws the learner's marks, and what is wrong with them, over a painted board.
void paintAnswer(Canvas& canvas, const Practice& practice);

} // namespace crosshatch::internal
