#pragma once

#include "core/board/board.h"

namespace crosshatch::internal {

/// The places that are in no way of putting the digit once into every house. No argument about that
/// digit alone can remove any other. Empty if there is no such way at all.
CellSet hopelessPlaces(const Board& board, Digit digit);

} // namespace crosshatch::internal
