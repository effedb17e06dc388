#pragma once

#include "core/board/random.h"
#include "core/catalogue/example.h"
#include "core/drill/lesson.h"

namespace crosshatch::internal {

/// A new position to practise on, with one answer to it. The puzzle has one solution. In a lesson
/// on singles no easier single applies, and in any other lesson no single at all.
Example drillFor(const Lesson& lesson, Random& random);

/// A puzzle to solve from the start, which needs the lesson's technique and nothing harder. The
/// lesson has a drill.
Grid wholePuzzleFor(const Lesson& lesson, Random& random);

} // namespace crosshatch::internal
