#pragma once

#include "core/answer/fault.h"
#include "core/drill/lesson.h"

namespace crosshatch::internal {

// Patterns of linked cells. Their finders list only the plainest instances, so an answer is judged
// by the rules alone.

/// `cells` are the two like cells, and the places of one of their digits in some house.
Judgement checkWWing(const Board& board, CellSet cells);
/// Simple colouring of the one of `digits`, or a remote pair, for which no digits are marked.
Judgement checkColouring(const Lesson& lesson, const Board& board, CellSet cells, DigitSet digits);

} // namespace crosshatch::internal
