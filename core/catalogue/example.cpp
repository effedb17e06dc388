#include "core/catalogue/example.h"

#include "core/catalogue/catalogue.h"

namespace crosshatch::internal {
namespace {

Board exampleBoard(const ExamplePosition& example)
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

} // namespace

Example exampleOf(Technique technique)
{
    const TechniqueEntry& entry = entryOf(technique);
    const Board board = exampleBoard(entry.example);
    FirstStep first;
    for (const RatedFinder& finder : entry.finders)
        if (!first.found)
            finder.find(board, first);
    return {board, first.found.value()};
}

} // namespace crosshatch::internal
