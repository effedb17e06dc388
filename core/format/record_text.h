#pragma once

#include "core/format/encoding.h"
#include "core/format/record.h"

// What the reader knows about a stretch of a file that is kept as bytes, such as a record's span.

namespace crosshatch::internal {

/// The characters of `bytes` as the reader decodes them, with LF between lines and none at the end.
std::u32string decodedText(std::string_view bytes, Encoding encoding);

/// The puzzle in `bytes`, with the offsets of its cells. Nothing unless it is their only record.
std::optional<Record> onlyPuzzleIn(std::string_view bytes, Encoding encoding);

/// The text of one puzzle with `clues` in place of its own. Only the characters of changed cells
/// differ. Nothing if one has no character, or if the result would not read as just these clues,
/// as when they contradict a solution beside them.
std::optional<std::string> withClues(std::string_view bytes, Encoding encoding, const Grid& clues);

} // namespace crosshatch::internal
