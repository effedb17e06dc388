#include "ui/model/workbench/board_state.h"

namespace crosshatch::internal {

BoardState BoardState::of(const Position& position)
{
    BoardState state{.digits = position.clues};
    for (Cell cell : CellSet::all() - position.clues.filledCells()) {
        state.digits.set(cell, position.entries[cell]);
        state.authors[cell] = Author::Player;
        if (!position.entries[cell])
            state.notes[cell] = position.notes[cell];
    }
    state.clashes = state.digits.clashes();
    return state;
}

BoardState BoardState::of(const Position& start, const Scene& scene, bool withCandidates)
{
    BoardState state = of(start);
    state.fillFrom(scene.board.grid());
    for (Cell cell : scene.ghosts)
        state.authors[cell] = Author::Assumption;
    for (const Branch* branch : scene.assumptions)
        if (branch->holds)
            state.assumed.insert(branch->assumed.cell);
    if (withCandidates || scene.needsCandidates)
        state.showCandidates(scene.board);
    return state;
}

void BoardState::fillFrom(const Grid& solved)
{
    for (Cell cell : solved.filledCells()) {
        if (digits[cell] == solved[cell])
            continue;
        digits.set(cell, solved[cell]);
        authors[cell] = Author::Solver;
    }
    notes = {};
    clashes = digits.clashes();
}

void BoardState::showCandidates(const Board& board)
{
    for (Cell cell : CellSet::all())
        notes[cell] = board.candidates(cell);
}

} // namespace crosshatch::internal
