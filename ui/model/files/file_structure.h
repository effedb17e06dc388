#pragma once

#include "ui/model/collection/collection.h"

namespace crosshatch::internal {

// Reading a text back shows that its puzzles are right, but not that it is still sound JSON, source
// code or a table to the program that made it. These rules see to that.

/// Whether the file's puzzles are parts of a larger whole, and do not stand on lines of their own.
bool hasEmbeddedPuzzles(const Collection& collection);

/// Whether a puzzle is part of a table or a quoted value, beside which a line of
/// clues alone would be out of place.
bool isField(const ItemView& puzzle, const TextStyle& style);

} // namespace crosshatch::internal
