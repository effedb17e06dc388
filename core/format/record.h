#pragma once

#include "core/board/position.h"

#include <variant>

namespace crosshatch::internal {

/// Counts from 1.
using LineNumber = std::int64_t;

/// A longer line is refused.
inline constexpr std::size_t maxLineBytes = std::size_t{1} << 20;

/// A stretch of the input as it was fed: offsets count the byte order mark, and know no encoding.
struct ByteSpan {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;

    std::uint64_t size() const { return end - begin; }
    bool empty() const { return begin == end; }
    bool operator==(const ByteSpan&) const = default;
};

struct ParseError {
    enum class Kind : std::uint8_t {
        /// `detail` cells, not 81.
        WrongCellCount,
        /// `detail` is the code point of the character at `column`.
        StrayCharacter,
        SixteenBySixteen,
        /// A spreadsheet has turned the puzzle into a number such as 1.23E+80.
        RoundedToNumber,
        /// A row of `detail` cells, not 9.
        WrongRowLength,
        /// A grid of `detail` rows, not a multiple of 9.
        WrongRowCount,
        /// The cells of a game in progress cannot be told apart into clues and entries.
        DamagedProgress,
        LineTooLong,

        // After any of the rest, nothing more is read.
        EndlessLine,
        DamagedXml,
        NotText,
        NoPuzzle,
    };

    Kind kind = Kind::NoPuzzle;
    LineNumber line = 1;
    /// In characters from 1, or 0 if no one place is to blame.
    int column = 0;
    std::int64_t detail = 0;

    /// Whether the input as a whole is at fault, rather than one of its records.
    bool concernsWholeInput() const { return kind == Kind::NotText || kind == Kind::NoPuzzle; }
    bool operator==(const ParseError&) const = default;
};

/// How a record is set out in its input.
enum class Layout : std::uint8_t {
    /// 81 cells alone on a line, as in .sdm.
    BareLine,
    /// 81 cells with other text on their line: a note, further columns, a link.
    AnnotatedLine,
    /// HoDoKu's `:technique:digits:grid:removed:...`.
    LibraryLine,
    /// Nine rows of nine cells: .sdk, .ss, framed grids, spreadsheet cells.
    Rows,
    /// Nine rows of nine groups of digits: .sdx and pencil-mark grids.
    CandidateRows,
    OpenSudoku,
};

/// One puzzle of the input, or what stands in the place of one.
struct Record {
    std::variant<Position, ParseError> content;
    Layout layout = Layout::BareLine;
    /// Where it starts. An error may name a later line.
    LineNumber line = 1;
    /// Its whole lines with their line ends; in XML, its start tag. Spans rise and never overlap.
    /// Between them lie titles, comments, empty lines, outer frames and the byte order mark.
    ByteSpan span;

    /// Exactly one of these is null.
    const Position* position() const { return std::get_if<Position>(&content); }
    const ParseError* error() const { return std::get_if<ParseError>(&content); }

    bool operator==(const Record&) const = default;
};

} // namespace crosshatch::internal
