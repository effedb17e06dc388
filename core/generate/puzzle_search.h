#pragma once

#include "core/generate/recipe.h"

#include <stop_token>

namespace crosshatch::internal {

/// One attempt at a puzzle: a walk of bounded length from a random draft, which keeps every
/// variation that is no further from the recipe. Gives nothing if it fails or is cancelled.
std::optional<Grid> searchForPuzzle(const Recipe& recipe, Random random,
                                    const std::stop_token& stop = {});

} // namespace crosshatch::internal
