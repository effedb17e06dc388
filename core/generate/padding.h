#pragma once

#include "core/generate/recipe.h"

#include <stop_token>

namespace crosshatch::internal {

/// Adds clues to a puzzle of the recipe's level and technique until it has the recipe's number,
/// takes no more than its minutes, and is gentle if the recipe is. Gives nothing if the puzzle is
/// too quickly done, or if every further clue would make it too easy.
std::optional<Grid> withEnoughClues(const Grid& puzzle, const Recipe& recipe, Random& random,
                                    const std::stop_token& stop = {});

} // namespace crosshatch::internal
