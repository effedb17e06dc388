#include "core/board/board.h"

namespace crosshatch::internal {

Board::Board(const Grid& clues)
    : m_clues(clues.filledCells())
{
    for (Cell cell : CellSet::all())
        m_candidates[cell] = DigitSet::all();
    for (Digit digit : DigitSet::all())
        m_places[digit] = CellSet::all();
    for (Cell cell : m_clues)
        place({cell, *clues[cell]});
}

Board::Board(const Position& position)
    : Board(position.clues)
{
    for (Cell cell : position.entries.filledCells() & m_open)
        place({cell, *position.entries[cell]});
    for (Cell cell : m_open)
        if (!position.notes[cell].empty())
            for (Digit digit : candidates(cell) - position.notes[cell])
                remove({cell, digit});
}

void Board::place(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    assert(m_open.contains(cell));
    const CellSet own{cell};
#pragma GCC unroll 9
    for (int other = 0; other < Digit::count; ++other)
        m_places[Digit(other)] -= own;
    m_candidates[cell] = {};
#pragma GCC unroll 20
    for (Cell peer : geometryTables.peerLists[cell])
        m_candidates[peer].erase(digit);
    m_places[digit] -= peersOf(cell);
    m_holders[digit].insert(cell);
    m_open.erase(cell);
    m_grid.set(cell, digit);
}

} // namespace crosshatch::internal
