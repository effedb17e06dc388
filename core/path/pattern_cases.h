#pragma once

#include "core/step/step.h"

#include <optional>
#include <vector>

namespace crosshatch::internal {

/// One way in which the digits of a pattern could fall, such as a diagonal of an X-Wing.
struct PatternCase {
    std::vector<Candidate> supposed;
    /// What follows within the pattern, in order.
    std::vector<Candidate> forced;
    /// What the step removes, all of which this case rules out. Empty for a case that is
    /// impossible, and for the two fillings of a unique rectangle.
    std::vector<Candidate> struck;
    /// For an impossible case, the cell or the digit in a house that has nothing left.
    std::optional<Mark> deadEnd;

    /// What is supposed, and then what that forces.
    std::vector<Candidate> placements() const;

    bool operator==(const PatternCase&) const = default;
};

/// The cases that show why a pattern works. One of them is true, except in a unique rectangle,
/// where they are the two fillings that must be avoided. There are none for singles, chains, nets
/// and exotic patterns, nor where there would be only one or too many to follow.
std::vector<PatternCase> casesOfPattern(const Step& step, const Board& board);

} // namespace crosshatch::internal
