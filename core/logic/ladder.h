#pragma once

#include "core/logic/step_sink.h"

#include <span>

namespace crosshatch::internal {

struct Rung {
    Technique technique;
    Finder find;
    /// No step of the technique is easier.
    Difficulty least;
    /// Sound only if the puzzle has exactly one solution.
    bool needsUniqueness = false;
};

/// Every technique, in rising order of least difficulty.
std::span<const Rung> ladder();

} // namespace crosshatch::internal
