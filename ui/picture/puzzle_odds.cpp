#include "core/exact/solver.h"
#include "core/repair/plausibility.h"
#include "ui/picture/clue_odds.h"

#include <cmath>

namespace crosshatch::internal {

double puzzleOddsOf(const Grid& clues)
{
    // Misprints happen, so what a cell clearly shows must be able to outweigh this.
    constexpr double faultyPuzzle = -8;
    // Symmetry may settle a close call, but a player's digits are sometimes symmetric by chance.
    constexpr double shareOfSymmetry = 0.3;
    const CellSet cells = clues.filledCells();
    const double symmetry =
        cells == CellSet::all() ? 0 : shareOfSymmetry * std::log(symmetryOddsOf(cells));
    return symmetry + (solveExactly(clues).verdict == Verdict::Unique ? 0 : faultyPuzzle);
}

} // namespace crosshatch::internal
