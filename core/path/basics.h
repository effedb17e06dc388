#pragma once

#include "core/rating/cheapest_first.h"
#include "core/step/step.h"

namespace crosshatch::internal {

/// Whether the intersections and subsets among `allowed` lead to a single, on a board that has
/// none. A path uses no chain or net where they do.
bool basicsLeadToASingle(Board board, TechniqueSet allowed);

/// solveSinglesFirst under that rule. Its removals are added to `path`.
Effort takeCheapestSteps(const Board& board, const Limits& limits, Path& path);

} // namespace crosshatch::internal
