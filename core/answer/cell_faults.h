#pragma once

#include "core/answer/fault.h"
#include "core/drill/lesson.h"

namespace crosshatch::internal {

// Why some open cells are not a pattern that rests on counting their candidates. Nothing if they
// have its form.

/// Only a hidden subset has its `digits` marked.
std::optional<Fault> subsetFault(const Lesson& lesson, const Board& board, CellSet cells,
                                 DigitSet digits);
/// For the XY-Wing and the XYZ-Wing.
std::optional<Fault> pivotWingFault(const Lesson& lesson, const Board& board, CellSet cells);
std::optional<Fault> sueDeCoqFault(const Board& board, CellSet cells);

} // namespace crosshatch::internal
