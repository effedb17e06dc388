#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// If each candidate of a cell, or each place for a digit in a house, starts a chain that rules out
/// the same candidate, that candidate is false. Yields the shortest such argument against each
/// candidate, shortest first.
void findForcingChains(const Board& board, StepSink& found);

} // namespace crosshatch::internal
