#pragma once

#include "core/rating/ladder.h"
#include "core/rating/removal.h"

namespace crosshatch::internal {

/// Looks for a short way to fill a board that has one solution and no single. From each position it
/// gathers steps until some of them leave singles, and takes those that earn the most for their
/// cost. It takes `board` along, and stops early if cancelled or where the limits cannot crack it.
Path planPath(Board& board, const Limits& limits);

} // namespace crosshatch::internal
