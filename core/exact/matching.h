#pragma once

#include "core/board/values.h"

#include <span>

namespace crosshatch::internal {

/// Whether each of `cells`, given by its candidates, can have a digit that no other has.
/// It cannot when, say, three digits are confined to two cells of a house.
bool canTakeDistinctDigits(std::span<const DigitSet> cells);

} // namespace crosshatch::internal
