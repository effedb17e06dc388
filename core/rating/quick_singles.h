#pragma once

#include "core/step/step.h"

namespace crosshatch::internal {

/// Places every single that is no harder than `ceiling`, and those that follow, without the cost of
/// gathering evidence.
void placeSinglesWithin(Board& board, Difficulty ceiling);

/// The solution, if naked and hidden singles alone reach it.
std::optional<Grid> finishBySingles(const Grid& puzzle);

} // namespace crosshatch::internal
