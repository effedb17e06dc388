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

struct ColouredCluster {
    CellSet cells;
    /// One for a colour that clashes, and one for what sees both. Either may remove nothing.
    std::vector<Step> steps;
};

/// Colours those of `cells` that are linked to `root`. They are places of one digit, or cells that
/// have just the two `digits`.
ColouredCluster colouringFrom(Cell root, CellSet cells, DigitSet digits, const Board& board);

} // namespace crosshatch::internal
