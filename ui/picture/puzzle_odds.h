#pragma once

#include "core/board/grid.h"

namespace crosshatch::internal {

/// How far the rules and the habits of setters speak for these being a puzzle's clues, as log odds:
/// 0 for one solution, less for none or several, and more for a symmetric pattern.
double puzzleOddsOf(const Grid& clues);

} // namespace crosshatch::internal
