#pragma once

#include "core/rating/ladder.h"

namespace crosshatch::internal {

/// Up to this, a rating is the difficulty of the hardest step that was taken.
inline constexpr Difficulty hardestMeasured = 95;

/// The rating of a board that no steps up to `hardestMeasured` can finish. It is the same however
/// the puzzle is relabelled or rearranged. Nothing if the limits do not reach that far.
std::optional<Difficulty> estimateDifficulty(const Board& puzzle, const Limits& limits);

} // namespace crosshatch::internal
