#pragma once

#include "core/board/grid.h"

namespace crosshatch::internal {

/// The solution, if naked and hidden singles alone reach it. Keeps no steps and no evidence.
std::optional<Grid> finishBySingles(const Grid& puzzle);

} // namespace crosshatch::internal
