#pragma once

#include "core/board/values.h"

namespace crosshatch::internal {

/// For each cell, the log odds that a digit in it is a clue and not a player's.
using ClueOdds = Table<Cell, double>;

inline constexpr double sureOdds = 14;

} // namespace crosshatch::internal
