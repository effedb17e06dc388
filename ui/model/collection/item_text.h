#pragma once

#include "core/format/encoding.h"
#include "ui/model/collection/block.h"

#include <QString>

namespace crosshatch::internal {

/// `puzzle` changed to `edited`. Only the characters of changed clues differ in its text. Where
/// they cannot be found, as in a pencil-mark grid, or would contradict a solution beside them, the
/// text stays as it is: saving then notices that it no longer says the same.
Block editedItem(const ItemView& puzzle, const Position& edited, const TextStyle& style);

/// Whether a puzzle is a field of a table, where a line of clues alone would be out of place: it
/// follows another field, or has its solution beside it.
bool fillsOneOfColumns(const ItemView& puzzle, const TextStyle& style);
/// Whether a puzzle's text has words or numbers besides its cells.
bool hasComment(const ItemView& puzzle, const TextStyle& style);
/// Where the last line of `text` starts if that line is a title, and otherwise where `text` ends.
std::size_t startOfTitle(std::string_view text, Encoding encoding);

/// At most `limit` characters of an item, with LF between lines and none at the end.
QString readableText(const ItemView& item, const TextStyle& style, int limit);

/// The puzzles in `text`, to stand in a file of the given style, or the first error in it.
std::variant<Block, ParseError> correctedItem(const QString& text, const TextStyle& style);

} // namespace crosshatch::internal
