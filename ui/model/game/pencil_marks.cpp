#include "ui/model/game/pencil_marks.h"

#include "core/exact/solver.h"
#include "core/repair/slips.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// A cell that has no candidate left needs no mark.
bool marksEveryOpenCell(const Position& position)
{
    const Board board(position);
    return std::ranges::all_of(board.openCells(), [&](Cell cell) {
        return !position.notes[cell].empty() || board.candidates(cell).empty();
    });
}

} // namespace

CellSet wrongEntriesOf(const Position& position, const Grid& solution)
{
    return position.entries.filledCells() & differingCells(position.entries, solution);
}

Position rightDigitsOf(const Position& position, const Grid& solution)
{
    const CellSet right = CellSet::all() - differingCells(position.entries, solution);
    return {position.clues, position.entries.only(right)};
}

CandidateSet marksOf(const Position& position)
{
    CandidateSet marks;
    for (Cell cell : CellSet::all() - position.clues.filledCells() - position.entries.filledCells())
        marks.insert({cell}, position.notes[cell]);
    return marks;
}

CellSet cellsToToggle(CellSet open, CellSet having, CellSet fullyMarked)
{
    return having == open || having.intersects(fullyMarked) ? having : open - having;
}

CellSet fullyMarkedCells(const GameState& game, const Grid& solution)
{
    const Position& position = game.position;
    const Board unmarked(rightDigitsOf(position, solution));
    CellSet marked;
    CellSet full = game.fullyMarked;
    for (Cell cell : CellSet::all()) {
        if (position.notes[cell].empty())
            continue;
        marked.insert(cell);
        if ((unmarked.openCells() - game.cornerMarked).contains(cell)
            && position.notes[cell].contains(unmarked.candidates(cell)))
            full.insert(cell);
    }
    // Marks that were pasted, or copied from paper, have no past to tell by. They are full if every
    // cell has some, and hardly any lacks its true digit.
    constexpr int cellsPerSlip = 10;
    const CellSet open = unmarked.openCells() - position.entries.filledCells();
    const CellSet lists = open - game.cornerMarked;
    if (marksEveryOpenCell(position)
        && cellsPerSlip * cellsLackingTrueMark(position, lists, solution).size() <= lists.size())
        full |= lists;
    return full & marked;
}

CellSet cellsLackingTrueMark(const Position& position, CellSet cells, const Grid& solution)
{
    CellSet lacking;
    const CellSet open = cells - position.clues.filledCells() - position.entries.filledCells();
    for (Cell cell : open& solution.filledCells())
        if (!position.notes[cell].empty() && !position.notes[cell].contains(*solution[cell]))
            lacking.insert(cell);
    return lacking;
}

CellSet cellsLackingTrueMark(const Position& position)
{
    const Outcome outcome = position.isBare() ? Outcome() : solveExactly(position.clues);
    return outcome.verdict == Verdict::Unique
               ? cellsLackingTrueMark(position, CellSet::all(), outcome.solution)
               : CellSet();
}

CellSet dropUnsafeMarks(Position& position, CellSet cornerMarked)
{
    const Outcome outcome = solveExactly(position.clues);
    const GameState game{.position = position, .cornerMarked = cornerMarked};
    const CellSet full =
        outcome.verdict == Verdict::Unique ? fullyMarkedCells(game, outcome.solution) : CellSet();
    const CellSet lacking = cellsLackingTrueMark(position, full, outcome.solution);
    for (Cell cell : CellSet::all() - (full - lacking))
        position.notes[cell] = {};
    return lacking;
}

void dropReminders(Position& position)
{
    if (!position.isBare() && !marksEveryOpenCell(position)
        && solveExactly(position.clues).verdict == Verdict::Unique)
        position.notes = {};
}

Board boardByMarksOf(CellSet cells, Position position)
{
    for (Cell cell : CellSet::all() - cells)
        position.notes[cell] = {};
    return Board(position);
}

} // namespace crosshatch::internal
