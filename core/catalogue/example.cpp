#include "core/catalogue/example.h"

namespace crosshatch::internal {

Board boardOf(const ExamplePosition& example)
{
    Position position;
    for (Cell cell : CellSet::all()) {
        const char symbol = example.cells[cell.index()];
        if (symbol >= 'a')
            position.entries.set(cell, Digit(symbol - 'a'));
        else if (symbol != '.')
            position.clues.set(cell, Digit(symbol - '1'));
    }
    Board board(position);
    const std::string_view removed = example.removed;
    for (std::size_t at = 0; at < removed.size(); at += 4)
        board.remove(
            {Cell::at(removed[at] - '1', removed[at + 1] - '1'), Digit(removed[at + 2] - '1')});
    return board;
}

std::optional<Step> firstStepOf(Technique technique, const Board& board)
{
    FirstStep first;
    for (const RatedFinder& finder : entryOf(technique).finders)
        if (!first.found)
            finder.find(board, first);
    return first.found;
}

Example exampleOf(Technique technique)
{
    const Board board = boardOf(entryOf(technique).example);
    return {board, firstStepOf(technique, board).value()};
}

} // namespace crosshatch::internal
