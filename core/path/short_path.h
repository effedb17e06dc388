#pragma once

#include "core/rating/ladder.h"
#include "core/rating/removal.h"

#include <functional>

namespace crosshatch::internal {

/// Finds a short path from a board without a single, as far as the limits reach. `take` gets it in
/// one part or several, each as soon as it is final, and none after a cancellation.
void findShortPath(Board board, Limits limits, const std::function<void(Path)>& take);

} // namespace crosshatch::internal
