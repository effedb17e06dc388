#pragma once

#include "core/step/step.h"

namespace crosshatch::internal {

/// A small, typical use of a technique, in a puzzle with one solution.
struct Example {
    /// The position before the step.
    Board board;
    Step step;
};

/// The step is found afresh, by the technique itself. Not for Technique::Contradiction.
Example exampleOf(Technique technique);

} // namespace crosshatch::internal
