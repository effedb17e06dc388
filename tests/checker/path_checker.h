#pragma once

#include "tests/checker/checker.h"

#include <span>

namespace crosshatch::internal {

/// Replays a path, and confirms each step by its evidence and against the solution.
Flaw flawInPath(std::span<const Step> steps, Board board, const Grid& solution);

/// How many of a path's removals could be left out, with every other step still holding.
int idleRemovalsIn(std::span<const Step> steps, Board board);

} // namespace crosshatch::internal
