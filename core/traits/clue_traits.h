#pragma once

#include "core/board/grid.h"

#include <vector>

namespace crosshatch::internal {

/// A way of moving the grid that leaves the pattern of its clues as it is.
enum class ClueSymmetry : std::uint8_t {
    QuarterTurn,
    HalfTurn,
    LeftRight,
    TopBottom,
    /// The mirror runs from the top left corner.
    Diagonal,
    AntiDiagonal,
};

Cell imageOf(Cell cell, ClueSymmetry symmetry);
/// The clues whose image is no clue.
CellSet unpairedClues(CellSet clues, ClueSymmetry symmetry);

/// A quarter turn implies the half turn, which is then not listed.
std::vector<ClueSymmetry> symmetriesOf(CellSet clues);

/// The clues of which any one could go, leaving one solution. `puzzle` has exactly one.
CellSet redundantClues(const Grid& puzzle);

} // namespace crosshatch::internal
