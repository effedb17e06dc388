#pragma once

#include "core/board/grid.h"
#include "core/board/random.h"

namespace crosshatch::internal {

enum class Symmetry : std::uint8_t { None, Rotate180 };

/// A puzzle in the making. It always has exactly one solution, and keeps its symmetry.
class Draft {
public:
    /// A random puzzle with no clue to spare.
    Draft(Symmetry symmetry, Random& random);
    /// Goes on from a puzzle that has one solution, and that symmetry.
    Draft(Symmetry symmetry, const Grid& puzzle);

    const Grid& puzzle() const { return m_puzzle; }

    /// Makes a clue of `cell` and its partner.
    void reveal(Cell cell);
    /// Trades a few clues for others, and again leaves none to spare.
    void vary(Random& random);

private:
    Cell partnerOf(Cell cell) const;
    /// Removes as many of `clues` as can go, in random order.
    void thin(CellSet clues, Random& random);

    Symmetry m_symmetry;
    Grid m_solution;
    Grid m_puzzle;
};

} // namespace crosshatch::internal
