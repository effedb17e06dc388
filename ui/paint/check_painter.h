#pragma once

#include "ui/model/workbench/check_marks.h"
#include "ui/paint/canvas.h"

namespace crosshatch::internal {

/// Under the grid's lines.
void paintCheckTints(Canvas& canvas, const CheckMarks& marks);
/// The frames and their signs alone, so that they can also be laid over the picture.
void paintCheckMarks(Canvas& canvas, const CheckMarks& marks);

} // namespace crosshatch::internal
