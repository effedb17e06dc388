#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// Candidates that would leave the puzzle two solutions, were it not for a few extra ones. In a
/// puzzle with one solution some extra candidate must be true, and the functions here draw the
/// consequences, for rectangles, loops and the bivalue grave alike.
struct DeadlyPattern {
    Technique technique;
    Difficulty difficulty;
    /// The candidates that would be interchangeable.
    Mark body;
    /// The cells that have extra candidates.
    CellSet roof;
    /// For each digit, the cells in which it is extra.
    Table<Digit, CellSet> extras;
    /// The most digits in a subset of type 3.
    int largestSubset = 5;

    DigitSet extraDigits() const;
    /// A step with the pattern drawn and, if they are part of the argument, its extra candidates.
    Step step(std::vector<Candidate> removed, bool showExtras) const;
};

/// Type 1: the only cell with extra candidates takes one of them.
Search addLoneRoof(const Board& board, const DeadlyPattern& pattern, StepSink& found);

/// Types 2 and 5: all extras are one digit, so a cell that sees them all cannot take it.
Search addSharedExtra(const Board& board, const DeadlyPattern& pattern, StepSink& found);

/// Type 3: the extras, all in one house, act as one cell of a naked subset.
Search addExtrasInSubset(const Board& board, const DeadlyPattern& pattern, StepSink& found);

/// Type 4: if one of two roof cells must take a certain digit, the other must take an extra.
Search addLockedRoof(const Board& board, const DeadlyPattern& pattern, StepSink& found);

} // namespace crosshatch::internal
