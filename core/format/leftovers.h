#pragma once

#include "core/format/tidy_line.h"

#include <deque>

// The last check: text that no recogniser has taken may be a grid all the same. Whatever its blanks
// and its frame, a grid shows by digits that keep the rules of Sudoku.

namespace crosshatch::internal {

/// An error if `text`, a part of the line, has 81 digits and blanks of any one kind that make a
/// sound puzzle.
std::optional<ParseError> unreadPuzzleIn(const TidyLine& line, std::string_view text);

/// Watches consecutive lines that were passed over for the nine rows of a grid.
class UnreadRows {
public:
    /// An error once `line` completes a grid.
    std::optional<ParseError> add(const TidyLine& line);
    void clear() { m_rows.clear(); }

private:
    struct Row {
        std::string text;
        LineNumber line = 1;
    };

    bool makeGridWith(char blank) const;

    std::deque<Row> m_rows;
};

/// Gathers consecutive lines of one cell each.
class CellColumn {
public:
    /// Says whether the column can go on: the line is one of them, and there is room for more.
    bool add(std::string_view text, LineNumber line);
    /// The puzzles, if the column is long enough and has blanks enough to be meant as any.
    std::vector<Record> take();

private:
    std::string m_cells;
    LineNumber m_firstLine = 1;
};

} // namespace crosshatch::internal
