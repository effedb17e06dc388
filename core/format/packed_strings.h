#pragma once

#include "core/format/record.h"

#include <string_view>

// Positions that other programs pack into one string. Errors have no line yet.

namespace crosshatch::internal {

/// A word without spaces that is or holds a Sudoku Exchange short link, SudokuWiki's `S9B`, a game
/// id of Solo, or 729 candidates; or one that names a variant. Nothing for any other.
std::optional<Content> unpackWord(std::string_view word);

/// A link or id that is recognised, but keeps its clues on a server, or in a form that is not read.
std::optional<ParseError> unreadableCode(std::string_view word);

/// GNOME Sudoku's code for sharing. It looks like a comment, so only a flawless one counts.
std::optional<Position> unpackGnomeCode(std::string_view text);

/// KSudoku's values: column by column, with `_` for a blank and b to j for 1 to 9.
Content unpackKSudokuValues(std::string_view values);

} // namespace crosshatch::internal
