#pragma once

#include "core/drill/drill.h"

namespace crosshatch::internal {

/// A position for a lesson to go through, which lies the way that its words do: an X-Wing is in
/// rows, a skyscraper stands on its feet, and a chain has two ends.
Example lessonExampleFor(const Lesson& lesson, Random& random);

} // namespace crosshatch::internal
