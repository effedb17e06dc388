#pragma once

#include "core/board/board.h"
#include "core/board/candidate_set.h"
#include "ui/model/game/game_state.h"

namespace crosshatch::internal {

// Pencil marks are used in two ways. Some people list every candidate of a cell and rub them out as
// they go, and others note a digit or two as reminders. Only in the first way does a missing mark
// mean anything.

CellSet wrongEntriesOf(const Position& position, const Grid& solution);

/// The clues and the entries that are right, with no marks.
Position rightDigitsOf(const Position& position, const Grid& solution);

/// The marks of the open cells.
CandidateSet marksOf(const Position& position);

/// The cells in which a mark changes when it is toggled in all of `open`. It is rubbed out of those
/// `having` it if that is all of them, or any of the `fullyMarked`. Otherwise the rest get it.
CellSet cellsToToggle(CellSet open, CellSet having, CellSet fullyMarked = {});

/// The cells whose marks are, or once were, a list of every candidate.
CellSet fullyMarkedCells(const GameState& game, const Grid& solution);

/// Those of `cells` that are open and marked, but not with their true digit.
CellSet cellsLackingTrueMark(const Position& position, CellSet cells, const Grid& solution);
/// The same of all cells. None, unless the clues have one solution.
CellSet cellsLackingTrueMark(const Position& position);

/// Leaves only the pencil marks that a game would take as candidates, and returns the cells whose
/// marks go because they lack the true digit.
CellSet dropUnsafeMarks(Position& position, CellSet cornerMarked);

/// For a file's position whose clues have one solution: drops its marks unless every open cell has
/// some. Which digits the solution has plays no part in that.
void dropReminders(Position& position);

/// Takes the marks of `cells` as their only candidates, and passes over all other marks.
Board boardByMarksOf(CellSet cells, Position position);

} // namespace crosshatch::internal
