#pragma once

#include "core/format/encoding.h"
#include "ui/model/collection/block.h"

#include <QString>

namespace crosshatch::internal {

/// At most `limit` characters of an item, with LF between lines and none at the end.
QString readableText(const ItemView& item, const TextStyle& style, int limit = maxLineBytes);
/// Text with LF between lines, as bytes for a file of the given style.
std::string storedText(QString text, const TextStyle& style);
/// What the reader finds in a part of a file.
std::vector<Record> recordsIn(std::string_view bytes, Encoding encoding);

/// Whether a puzzle's text has words or numbers besides its cells.
bool hasComment(const ItemView& puzzle, const TextStyle& style);
/// Where the last line of `bytes` starts if that line is a title, and otherwise where they end.
std::size_t startOfTitle(std::string_view bytes, Encoding encoding);

/// The puzzles in `text`, to stand in a file of the given style, or the first error in it.
std::variant<Block, ParseError> correctedItem(const QString& text, const TextStyle& style);

} // namespace crosshatch::internal
