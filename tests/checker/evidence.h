#pragma once

#include "tests/checker/checker.h"

namespace crosshatch::internal {

/// Confirms that each mark and link is true of the board, and that a chain is unbroken, whatever
/// the step concludes from them.
Flaw flawInEvidence(const Step& step, const Board& board);

} // namespace crosshatch::internal
