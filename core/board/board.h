#pragma once

#include "core/board/geometry.h"
#include "core/board/position.h"

namespace crosshatch::internal {

/// A grid with the candidates of its open cells: what techniques read.
class Board {
public:
    Board()
        : Board(Grid())
    {
    }
    explicit Board(const Grid& clues);
    /// Takes the player's entries as placed, and the notes of a cell as its only candidates.
    explicit Board(const Position& position);

    const Grid& grid() const { return m_grid; }
    /// The grid without what was placed since.
    Grid clues() const { return m_grid.only(m_clues); }
    CellSet clueCells() const { return m_clues; }
    CellSet openCells() const { return m_open; }
    bool isFull() const { return m_open.empty(); }

    /// Empty for a filled cell.
    DigitSet candidates(Cell cell) const { return m_candidates[cell]; }
    bool has(Candidate candidate) const
    {
        return candidates(candidate.cell).contains(candidate.digit);
    }
    /// The open cells that may still take `digit`.
    CellSet placesFor(Digit digit) const { return m_places[digit]; }
    CellSet placesFor(Digit digit, House house) const { return m_places[digit] & cellsOf(house); }
    /// The filled cells that hold `digit`.
    CellSet cellsHolding(Digit digit) const { return m_holders[digit]; }

    /// Fills the cell and clears the digit from its peers.
    void place(Candidate candidate);
    void remove(Candidate candidate)
    {
        m_candidates[candidate.cell].erase(candidate.digit);
        m_places[candidate.digit].erase(candidate.cell);
    }

    bool operator==(const Board&) const = default;

private:
    Table<Digit, CellSet> m_places;
    Table<Digit, CellSet> m_holders;
    CellSet m_open = CellSet::all();
    CellSet m_clues;
    Table<Cell, DigitSet> m_candidates;
    Grid m_grid;
};

} // namespace crosshatch::internal
