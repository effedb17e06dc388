#pragma once

#include "core/techniques/deadly_pattern.h"

#include <functional>

namespace crosshatch::internal {

// These hold only in a puzzle with exactly one solution. Four cells in two rows, two columns and
// two boxes cannot end up with just two digits, unless one is a clue: the digits could be swapped.

/// Each such rectangle, and each longer loop of the same kind, whether or not anything follows.
void forEachUniqueLoop(const Board& board,
                       const std::function<Search(const DeadlyPattern&)>& visit);

/// Types 1 to 6, also with candidates missing, and longer loops of the same kind. Steps come in no
/// order of difficulty.
void findUniqueRectangles(const Board& board, StepSink& found);

/// One digit is confined to the rectangle in both lines through a corner, and the opposite corner
/// has no extra candidate, so the first corner cannot take the other digit.
void findHiddenRectangles(const Board& board, StepSink& found);

/// A rectangle of which the solver has already filled two or three corners.
void findAvoidableRectangles(const Board& board, StepSink& found);

} // namespace crosshatch::internal
