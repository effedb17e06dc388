#pragma once

#include "core/catalogue/catalogue.h"

namespace crosshatch::internal {

/// A small, typical use of a technique, in a puzzle with one solution.
struct Example {
    /// The position before the step.
    Board board;
    Step step;
};

Board boardOf(const ExamplePosition& example);

/// What the technique's easiest finder comes upon first.
std::optional<Step> firstStepOf(Technique technique, const Board& board);

/// The step is found afresh, by the technique itself. Not for Technique::Contradiction.
Example exampleOf(Technique technique);

} // namespace crosshatch::internal
