#pragma once

#include "tests/checker/drill_attempt.h"

namespace crosshatch::internal {

enum class Yield : std::uint8_t { WrongForm, Nothing, Removals };

/// Whether the marks have the form of the lesson's pattern, and if so whether that removes
/// anything. It goes by the pattern's definition, and uses no finder.
Yield yieldOf(const DrillAttempt& attempt);

} // namespace crosshatch::internal
