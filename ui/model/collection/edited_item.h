#pragma once

#include "core/format/encoding.h"
#include "ui/model/collection/block.h"

namespace crosshatch::internal {

/// `puzzle` changed to `edited`. Only the characters of changed clues differ in its text. Where a
/// cell has no character of its own, as an empty one in a spreadsheet has not, the text stays as
/// it is: saving then notices that it no longer says the same.
Block editedItem(const ItemView& puzzle, const Position& edited, const TextStyle& style);

} // namespace crosshatch::internal
