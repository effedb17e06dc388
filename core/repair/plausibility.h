#pragma once

#include "core/board/grid.h"

namespace crosshatch::internal {

/// How likely someone was to set this very puzzle, relative to others of about its size. Setters
/// favour symmetric patterns, and leave no clue to spare. `puzzle` has exactly one solution.
double plausibilityOf(const Grid& puzzle);

} // namespace crosshatch::internal
