#pragma once

#include "core/exact/solver.h"

#include <span>

namespace crosshatch::internal {

/// The one way by which whole collections are solved, for their verdicts or for export.
std::vector<Outcome> solveBatch(std::span<const Grid> puzzles);

} // namespace crosshatch::internal
