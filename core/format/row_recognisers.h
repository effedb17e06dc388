#pragma once

#include "core/format/field.h"

// Each of these turns one kind of line into a row of a table, if the line is of that kind.

namespace crosshatch::internal {

/// Eight or more fields between tabs, commas, semicolons, bars or LaTeX's `&`, few of them words.
std::optional<GridRow> delimitedRow(const TidyLine& line);

/// A few digits between tabs: what is left of a row once the tabs at its end are trimmed off.
std::optional<GridRow> trimmedRow(const TidyLine& line);

/// The first or last row of a grid, which shares its line with a tag or a quote: `[code]53..7....`.
std::optional<GridRow> rowWithinMarkup(const TidyLine& line);

/// A row without the star of a comment or the dash of a list before it.
std::string_view withoutMargin(std::string_view text);

/// A framed row with spaces for blanks, such as `| 4   2 |   8 7 |       |`.
std::optional<GridRow> framedRow(const TidyLine& line);

/// Digits and spaces alone, a field to each character.
std::optional<GridRow> spacedRow(const TidyLine& line);

/// Nine groups such as `5` (a clue), `u5` (an entry) and `259` (candidates), which a forum's marks
/// and a row label may accompany.
std::optional<GridRow> candidateRow(const TidyLine& line);

/// The cell characters of `text`, a part of the line that has nothing else but frames and
/// separators. Empty for any other.
GridRow joinedRow(const TidyLine& line, std::string_view text);

/// Cells that are words in themselves, as a data frame prints them: `5.0 NaN 3.0`.
std::optional<GridRow> wordsRow(const TidyLine& line);

/// Cells after a label, such as `A |`, `[1,]`, `Row 1:` or `grid =`.
std::optional<GridRow> labelledRow(const TidyLine& line);

/// As joinedRow, but just the characters.
std::string joinedCells(std::string_view text);

/// A line of a frame, such as `+---+---+` or `\hline`.
bool isRuleLine(std::string_view text);

/// Whether a line that is all cell characters is really a date, or a count of the puzzles below.
bool isDateOrCount(std::string_view text, LineNumber line);

} // namespace crosshatch::internal
