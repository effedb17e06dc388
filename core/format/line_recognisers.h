#pragma once

#include "core/format/field.h"

namespace crosshatch::internal {

/// A record that takes up just `line`.
Record recordOfLine(const RawLine& line, Content content, Layout layout = Layout::BareLine);

/// A record that is part of something larger.
Record embeddedRecord(Content content, LineNumber line);

/// HoDoKu's `:technique:digits:grid:removed:eliminations:placements`.
std::optional<Record> libraryRecord(const TidyLine& line);

/// How readily a word that is no puzzle is reported as a damaged one.
enum class Suspicion : std::uint8_t {
    /// On a line, where a long word of digits can hardly be anything else.
    High,
    /// Among nested values, which have ids and checksums too.
    Low,
};

/// The words of `text`, a part of the line, that are puzzles or were meant to be, without the
/// solutions of any.
std::vector<Record> wordRecords(const TidyLine& line, std::string_view text, Suspicion suspicion);

/// The puzzle in a row that has a field for each of its cells, and perhaps its solution, an index
/// and notes besides. Empty if the row is too short to be meant as one.
std::vector<Record> recordsOfLongRow(const RawLine& line, const GridRow& row);

/// A character of `line` that has no business there.
ParseError strayCharacterError(const TidyLine& line, const char& character);

} // namespace crosshatch::internal
