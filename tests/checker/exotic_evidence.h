#pragma once

#include "tests/checker/checker.h"

namespace crosshatch::internal {

/// Confirms what the marks of an exotic pattern say beyond their candidates: that covers cover,
/// that a petal is almost locked, and that a companion has no base digit.
Flaw flawInExoticEvidence(const Step& step, const Board& board);

/// Whether the marked cells need more digits than the marked houses can still give them. Trying
/// every way to fill some twenty cells would take too long, so such a step is proved by counting.
bool lacksDigitsOn(const Step& step, const Board& board);

} // namespace crosshatch::internal
