#pragma once

#include "core/step/step.h"

namespace crosshatch::internal {

/// What its length adds to the difficulty of an argument: 0.1 for each of 4, 6, 8, 12, 16, 24…
/// that the number of its statements, less 2, exceeds.
constexpr Difficulty lengthPenalty(int statements)
{
    Difficulty penalty = 0;
    for (int limit = 4; statements - 2 > limit; ++penalty)
        limit = penalty % 2 == 0 ? limit * 3 / 2 : limit * 4 / 3;
    return penalty;
}

} // namespace crosshatch::internal
