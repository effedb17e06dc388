#pragma once

#include "core/catalogue/example.h"

namespace crosshatch::internal {

/// What is wrong in some pictures of steps with links.
struct ArrowFaults {
    int arrows = 0;
    /// Arrows that run over a marked candidate.
    int overMarks = 0;
    /// Arrowheads that something is drawn over, or that touch a mark or another head.
    int coveredHeads = 0;
};

/// Paints each still picture of a step that has links, and adds its faults. This knows nothing of
/// the router: it looks at the shapes that reach the paint engine.
void countArrowFaults(const Example& example, ArrowFaults& faults);

/// The steps of the path through `puzzle`, each with its position.
std::vector<Example> pathThrough(const Grid& puzzle);

} // namespace crosshatch::internal
