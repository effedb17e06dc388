#pragma once

#include "ui/model/game/game_state.h"
#include "ui/model/playback/storyboard.h"
#include "ui/model/workbench/check_marks.h"
#include "ui/model/workbench/mend_marks.h"

namespace crosshatch::internal {

/// Who put a digit in its cell.
enum class Author : std::uint8_t { Puzzle, Player, Solver, Assumption };

/// Everything on the board but the marks of a step.
struct BoardState {
    /// Shows a position as it is, notes included.
    static BoardState of(const Position& position);
    /// Shows a scene that was reached from `start`.
    static BoardState of(const Position& start, const Scene& scene, bool withCandidates);

    /// Fills in `solved` wherever it has a digit that is not shown yet, as the solver's digits.
    void fillFrom(const Grid& solved);
    void showCandidates(const Board& board);

    Grid digits;
    Table<Cell, Author> authors;
    Table<Cell, DigitSet> notes;
    CellSet clashes;
    CellSet mistakes;
    /// Where a hint says to look.
    CellSet hinted;
    /// The question that is being answered.
    std::optional<Question> asked;
    /// The ghost digits from which the others follow.
    CellSet assumed;
    Colouring colours;
    Filter filter;
    /// The cells that pass the filter.
    CellSet filtered;
    /// The user has solved the puzzle.
    bool isFinished = false;
    /// The cells that the recap of a finished game names.
    CellSet paused;
    CellSet slipped;
    MendMarks mend;
    CheckMarks check;

    bool operator==(const BoardState&) const = default;
};

} // namespace crosshatch::internal
