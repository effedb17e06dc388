#pragma once

#include "core/catalogue/example.h"
#include "core/drill/lesson.h"
#include "core/generate/random.h"

namespace crosshatch::internal {

/// A new position to practise on, with one answer to it. The puzzle has one solution. In a lesson
/// on singles no easier single applies, and in any other lesson no single at all.
Example drillFor(const Lesson& lesson, Random& random);

/// A position for a lesson to go through, which lies the way that its words do: an X-Wing is in
/// rows, a skyscraper stands on its feet, and a chain has two ends. The lesson has a drill.
Example lessonExampleFor(const Lesson& lesson, Random& random);

/// A puzzle to solve from the start, which needs the lesson's technique and nothing harder. The
/// lesson has a drill.
Grid wholePuzzleFor(const Lesson& lesson, Random& random);

} // namespace crosshatch::internal
