#pragma once

#include "core/format/tidy_line.h"

// What a string in JSON or in source code holds.

namespace crosshatch::internal {

/// The puzzles in `text`, a part of the line: alone, among words, or drawn over several lines,
/// whose ends may be written as `\n`.
std::vector<Record> recordsInString(const TidyLine& line, std::string_view text);

/// Reads a string as a text of its own. What it takes for a stray row or two is left out, since
/// strings hold all kinds of numbers.
std::vector<Record> recordsInInnerText(std::string_view text, LineNumber line);

/// `text` with real line ends and tabs for those written as `\n`, `\r` and `\t`.
std::string withRealLineEnds(std::string_view text);

/// Whether a string that gave no record has digits enough to hold a puzzle in some unknown way.
bool mayEncodePuzzle(std::string_view text);

} // namespace crosshatch::internal
