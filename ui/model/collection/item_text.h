#pragma once

#include "core/format/encoding.h"
#include "ui/model/collection/block.h"

#include <QString>

namespace crosshatch::internal {

/// At most `limit` characters of an item, with LF between lines and none at the end.
QString readableText(const ItemView& item, const TextStyle& style, int limit = maxLineBytes);
/// Text with LF between lines, as bytes for a file of the given style.
std::string storedText(QString text, const TextStyle& style);
/// Whether a puzzle's text has words or numbers besides its cells.
bool hasComment(const ItemView& puzzle, const TextStyle& style);

/// `puzzle` changed to `edited`. Only the characters of changed clues differ in its text. Where
/// that cannot be done, the text stays as it is: saving then notices that it says something else.
Block editedItem(const ItemView& puzzle, const Position& edited, const TextStyle& style);
/// The puzzles in `text`, to stand in a file of the given style, or the first error in it.
std::variant<Block, ParseError> correctedItem(const QString& text, const TextStyle& style);

} // namespace crosshatch::internal
