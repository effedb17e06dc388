#pragma once

#include "core/step/step.h"

#include <span>

namespace crosshatch::internal {

/// How paths keep to the order that a person would choose. It is worked out from the board alone,
/// with none of the solver's finders.
struct PathCounts {
    int singles = 0;
    int nakedSingles = 0;
    /// Naked singles that were placed while a box could be cross-hatched, a house's last cell
    /// aside.
    int nakedBeforeBox = 0;
    /// Steps at which no last cell waited and the digit just placed could be cross-hatched again,
    /// and those of them at which it was.
    int couldStayOnDigit = 0;
    int stayedOnDigit = 0;
    /// Steps of 6.5 or more, and those of them at which intersections and subsets led to a single.
    int hardSteps = 0;
    int needlessHardSteps = 0;

    void add(std::span<const Step> steps, Board board);
};

} // namespace crosshatch::internal
