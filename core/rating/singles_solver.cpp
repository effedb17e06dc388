#include "core/rating/singles_solver.h"

#include "core/rating/quick_singles.h"

namespace crosshatch::internal {

std::optional<Grid> finishBySingles(const Grid& puzzle)
{
    Board board(puzzle);
    placeSinglesWithin(board, anyDifficulty);
    if (!board.isFull() || !puzzle.clashes().empty())
        return std::nullopt;
    return board.grid();
}

} // namespace crosshatch::internal
