#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// Where houses have two places for a digit, those places can be given two colours so that the
/// digit fills all of one colour. A cell that sees both colours cannot hold it, and nor can a
/// colour that appears twice in a house.
void findSimpleColouring(const Board& board, StepSink& found);

/// Cells with the same two candidates, each seeing the next, take them in turn. A cell that sees
/// one of each kind can take neither.
void findRemotePairs(const Board& board, StepSink& found);

} // namespace crosshatch::internal
