#pragma once

#include "core/step/step.h"

#include <optional>
#include <string>

namespace crosshatch::internal {

/// What is wrong, if anything is.
using Flaw = std::optional<std::string>;

/// Confirms that all that `step` places and removes follows from the evidence that it shows, on
/// the board before it. The checker knows the rules of Sudoku, but nothing of how steps are found.
Flaw flawIn(const Step& step, const Board& before);

} // namespace crosshatch::internal
