#pragma once

#include "core/board/candidate_set.h"
#include "core/step/step.h"

#include <functional>

namespace crosshatch::internal {

/// The SE scale has no number for the exotic patterns. They count as the easiest net, because a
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

} // namespace crosshatch::internal
