#pragma once

#include "core/step/step.h"

#include <stop_token>

namespace crosshatch::internal {

/// Up to this, a rating is sure to come from Sudoku Explainer's rules. A higher one may be
/// estimated.
inline constexpr Difficulty hardestBySeRules = 90;

/// The number that classic Sudoku Explainer (SE) gives. `puzzle` must have exactly one solution.
/// Nothing if cancelled.
std::optional<Difficulty> seRating(const Board& puzzle, const std::stop_token& stop = {});

} // namespace crosshatch::internal
