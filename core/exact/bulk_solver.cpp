#include "core/exact/bulk_solver.h"

#include <algorithm>

namespace crosshatch::internal {

PuzzleRows PuzzleRows::of(std::span<const Grid> grids)
{
    static_assert(sizeof(Grid) == Cell::count && std::is_trivially_copyable_v<Grid>);
    return {reinterpret_cast<const char*>(grids.data()), sizeof(Grid), grids.size()};
}

Grid PuzzleRows::grid(std::size_t index) const
{
    const char* cells = (*this)[index];
    Grid puzzle;
    for (int cell = 0; cell < Cell::count; ++cell) {
        const int value = cells[cell] & 0xf;
        puzzle.setValue(Cell(cell), value <= 9 ? value : 0);
    }
    return puzzle;
}

PuzzleRows PuzzleRows::part(std::size_t first, std::size_t most) const
{
    assert(first <= count);
    return {(*this)[first], stride, std::min(most, count - first)};
}

BulkTask BulkTask::part(std::size_t first, std::size_t most) const
{
    return {puzzles.part(first, most), verdicts + first, solutions + first};
}

void BulkTask::solveAlone(std::size_t index) const
{
    const Outcome outcome = solveExactly(puzzles.grid(index));
    verdicts[index] = outcome.verdict;
    for (int cell = 0; cell < Cell::count; ++cell)
        solutions[index][cell] = static_cast<char>('0' + outcome.solution.value(Cell(cell)));
    solutions[index].back() = '\n';
}

std::unique_ptr<BulkSolver> BulkSolver::create()
{
    return availableInstructionSets().front().createSolver();
}

} // namespace crosshatch::internal
