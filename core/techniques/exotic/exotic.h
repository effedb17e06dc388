#pragma once

#include "core/board/candidate_set.h"
#include "core/step/step.h"
#include "core/step/step_sink.h"

#include <functional>

namespace crosshatch::internal {

/// The rating has no number for the exotic patterns. They count as the easiest net, because a
/// path uses them only where it would otherwise need one.
inline constexpr Difficulty exoticDifficulty = 85;

/// The cells that hold `digit` or may still take it. A pattern stays true as its cells are filled.
inline CellSet homesOf(const Board& board, Digit digit)
{
    return board.placesFor(digit) | board.cellsHolding(digit);
}

inline CellSet homesOf(const Board& board, DigitSet digits)
{
    CellSet homes;
    for (Digit digit : digits)
        homes |= homesOf(board, digit);
    return homes;
}

/// What a pattern says for the rest of the puzzle: once `premises` are gone, `victims` are false.
/// A net uses it as it would a single.
struct PatternLink {
    CandidateSet premises;
    CandidateSet victims;
    /// The pattern as a step on a board where the premises are gone, but without its removals.
    std::function<Step(const Board&)> evidence;
};

using PatternLinks = std::vector<PatternLink>;

/// Fish with boxes among their base or cover houses, with or without fins. Each candidate that
/// they can remove gets the smallest, of up to four base houses.
void findFrankenFish(const Board& board, StepSink& found);

/// The same for fish that mix rows and columns on one side, of up to six base houses.
void findMutantFish(const Board& board, StepSink& found);

/// Each candidate of a stem cell would lock an almost locked set, its petal, and every petal has
/// one further digit. A cell that sees all of that digit in the petals cannot hold it. The marks
/// are the stem, and then a petal for each of its digits in rising order.
void findDeathBlossoms(const Board& board, StepSink& found);

/// A row and a column cross in a cell. A digit that has one place on each outside that cell's box,
/// its wings, must be in the crossing or a wing. Three such digits fill the three cells, and two at
/// each of two opposite corners fill four. The marks are the lines of each crossing with its
/// digits, and then the wings.
void findFireworks(const Board& board, StepSink& found);

// N cells need N digits, and a house can give them each digit once. If N pairs of a digit and a
// house cover all their candidates, every pair is needed, so the digit leaves the rest of its
// house. The marks are the cells, and then each house with its digits: rows, columns and boxes.

/// Among the cells where three to five rows cross three to five columns. The largest yield first.
void findMultiSectorSets(const Board& board, StepSink& found);

/// Among the row and column mates, within their boxes, of four filled cells that form a rectangle.
void findSkLoops(const Board& board, StepSink& found);

} // namespace crosshatch::internal
