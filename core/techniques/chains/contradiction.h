#pragma once

#include "core/step/step.h"

#include <optional>
#include <span>

namespace crosshatch::internal {

/// Where links that follow on from one another run into a contradiction.
struct ChainContradiction {
    /// The index of the link whose end contradicts an earlier statement.
    int link = 0;
    Candidates earlier;
};

/// The first, if there is any. That the last link of a chain bears on its start is none.
std::optional<ChainContradiction> firstContradictionIn(std::span<const Link> links);

} // namespace crosshatch::internal
