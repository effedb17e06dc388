#pragma once

#include "core/format/record.h"

#include <string>

namespace crosshatch::internal {

/// One line of a grid.
struct GridRow {
    struct Square {
        /// 1 to 9, or 0 for none.
        std::uint8_t value = 0;
        bool isEntry = false;
        DigitSet notes;
    };

    std::array<Square, 9> squares;
    /// How many cells the line has. Unless that is 9, the squares are empty.
    int length = 9;
    /// Nine dashes are an empty row where other rows use dashes for blanks, and else a rule.
    bool isDashes = false;
    LineNumber line = 1;
    ByteSpan span;

    /// `cells` is any number of cell characters.
    static GridRow ofCells(std::string_view cells);
};

/// Nine fields, give or take one, between tabs, commas or semicolons, each empty or one cell.
/// `text` is not trimmed.
std::optional<GridRow> spreadsheetRow(std::string_view text);

/// Nine groups such as `5` (a clue), `u5` (an entry) and `259` (candidates).
std::optional<GridRow> candidateRow(std::string_view text);

/// The cells of a line that has nothing else but frames and separators. Empty for any other.
std::string joinedCells(std::string_view text);

/// A line of a frame, such as `+---+---+`.
bool isRuleLine(std::string_view text);

/// Whether a line that is all cell characters is really a date, or a count of the puzzles below.
bool isDateOrCount(std::string_view text, LineNumber line);

} // namespace crosshatch::internal
