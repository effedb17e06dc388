#pragma once

#include "core/step/step.h"

namespace crosshatch::internal {

/// Whether the intersections and subsets among `allowed` lead to a single, on a board that has
/// none. A path uses no chain or net where they do.
bool basicsLeadToASingle(Board board, TechniqueSet allowed);

} // namespace crosshatch::internal
