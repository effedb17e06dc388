#pragma once

#include "core/format/record.h"

namespace crosshatch::internal {

/// For formats that list what is ruled out rather than what is left. If anything is, gives every
/// open cell its remaining candidates as notes.
void noteCandidatesExcept(const Table<Cell, DigitSet>& removed, Position& position);

/// A line of a Simple Sudoku game: `Innd` places a digit in cell nn, `Ennddd` rules one out.
struct SavedMove {
    Candidate candidate;
    bool places = false;

    static std::optional<SavedMove> fromText(std::string_view text);
    std::string toText() const;
};

/// Reads one line of an .sdk file's [State] or [PencilMarks] section into `row` of the position.
/// A line that is no such row adds nothing.
void readStateRow(std::string_view text, int row, Position& position);
void readPencilMarksRow(std::string_view text, int row, Position& position);

/// The `data` of an OpenSudoku game: 81 cells, or `version: N` and 81 times
/// `value|notes|...|editable|`. An error has no line yet.
Content readOpenSudokuData(std::string_view data);

} // namespace crosshatch::internal
