#pragma once

#include "core/format/record.h"
#include "core/format/tidy_line.h"

namespace crosshatch::internal {

/// For formats that list what is ruled out rather than what is left. If anything is, gives every
/// open cell its remaining candidates as notes.
void noteCandidatesExcept(const Table<Cell, DigitSet>& removed, Position& position);

/// A line of a Simple Sudoku game: `Innd` places a digit in cell nn, `Ennddd` rules one out.
struct SavedMove {
    Candidate candidate;
    bool places = false;

    static std::optional<SavedMove> fromText(std::string_view text);
    /// Whether `text` could be a move with a slip in it. Less is asked of the line after a move.
    static bool mayBeMeantBy(std::string_view text, bool followsMove);
    std::string toText() const;
};

/// Progress in `span` that cannot be read because of `line`.
Record damagedProgress(LineNumber line, ByteSpan span);

/// A section that follows the clues in a SadMan .sdk file. It is read whole or not at all, since
/// one row too few would shift the rest.
class SdkSection {
public:
    /// Nothing unless `line` is the heading of one.
    static std::optional<SdkSection> headedBy(const TidyLine& line);

    /// Takes the next line, unless the section has ended before it.
    bool take(const TidyLine& line);
    ByteSpan span() const { return m_span; }
    /// Adds what it holds to `position`, or else gives the line at fault. Null means no puzzle.
    std::optional<LineNumber> readInto(Position* position) const;

private:
    enum class Kind : std::uint8_t { State, PencilMarks, Colours };
    struct Row {
        std::string text;
        LineNumber line = 1;
    };

    bool endsBefore(std::string_view text, LineNumber line) const;

    Kind m_kind = Kind::Colours;
    LineNumber m_heading = 1;
    LineNumber m_lastLine = 1;
    ByteSpan m_span;
    std::vector<Row> m_rows;
};

/// The `data` of an OpenSudoku game: 81 cells, or `version: N` and 81 times
/// `value|notes|...|editable|`. An error has no line yet.
Content readOpenSudokuData(std::string_view data);

} // namespace crosshatch::internal
