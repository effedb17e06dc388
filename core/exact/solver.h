#pragma once

#include "core/board/grid.h"

#include <vector>

namespace crosshatch::internal {

/// No grid with fewer has exactly one solution.
inline constexpr int fewestCluesOfAnyPuzzle = 17;

enum class Verdict : std::uint8_t { None, Unique, Multiple };

struct Outcome {
    Verdict verdict = Verdict::None;
    /// The solution; with several, one of them; with none, an empty grid.
    Grid solution;
};

/// Searches up to the second solution. Quick on every grid, clashing and sparse ones included.
Outcome solveExactly(const Grid& puzzle);

/// Up to `limit` solutions, always in the same order.
std::vector<Grid> findSolutions(const Grid& puzzle, int limit);

/// Whether some solution has another digit in the candidate's cell.
bool canBeSolvedWithout(const Grid& puzzle, Candidate forbidden);

} // namespace crosshatch::internal
