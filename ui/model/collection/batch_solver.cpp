#include "ui/model/collection/batch_solver.h"

#include <algorithm>

namespace crosshatch::internal {

std::vector<Outcome> solveBatch(std::span<const Grid> puzzles)
{
    std::vector<Outcome> outcomes(puzzles.size());
    std::ranges::transform(puzzles, outcomes.begin(), solveExactly);
    return outcomes;
}

} // namespace crosshatch::internal
