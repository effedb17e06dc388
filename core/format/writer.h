#pragma once

#include "core/board/position.h"

#include <string>

namespace crosshatch::internal {

enum class Format : std::uint8_t {
    /// 81 digits on a line. Clues only.
    Sdm,
    /// Nine rows of nine, and SadMan's sections where there are entries or notes. Loses nothing.
    Sdk,
    /// Simple Sudoku's barred rows, then entries and ruled-out candidates as moves.
    Ss,
    /// Every cell's digit or candidates. Entries and lone candidates look like clues.
    PencilMarks,
};

/// Writes the puzzles of one file, one after another, as ASCII with LF line ends.
class PuzzleWriter {
public:
    explicit PuzzleWriter(Format format)
        : m_format(format)
    {
    }

    /// For a file that has puzzles already, with .sdk sections or without.
    static PuzzleWriter continuing(Format format, bool hasSections);

    /// The text of the next puzzle, with whatever must part it from the one before.
    std::string next(const Position& position);

private:
    Format m_format;
    bool m_first = true;
    /// Once an .sdk file has sections, a grid without a heading would be taken for part of one.
    bool m_sectioned = false;
};

} // namespace crosshatch::internal
