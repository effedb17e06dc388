#pragma once

#include "core/format/tidy_line.h"

namespace crosshatch::internal {

/// A record that takes up just `line`.
Record recordOfLine(const RawLine& line, const Position& position, Layout layout);
Record recordOfLine(const RawLine& line, ParseError error, Layout layout = Layout::BareLine);

/// HoDoKu's `:technique:digits:grid:removed:eliminations:placements`.
std::optional<Record> libraryRecord(const TidyLine& line);

/// The first word that is a puzzle, or was meant as one. The rest of the line is ignored, so that
/// a damaged puzzle never gives way to the solution beside it.
std::optional<Record> oneLineRecord(const TidyLine& line);

/// A whole puzzle on a line with separators between its cells, of which `cells` are the cells.
Record joinedRecord(const TidyLine& line, std::string_view cells);

/// A character of `line` that has no business there.
ParseError strayCharacterError(const TidyLine& line, const char& character);

} // namespace crosshatch::internal
