#include "core/generate/draft.h"

#include "core/board/geometry.h"
#include "core/exact/solver.h"

#include <algorithm>
#include <vector>

namespace crosshatch::internal {
namespace {

constexpr int cluesRevealedToVary = 3;

std::array<int, Digit::count> shuffledValues(Random& random)
{
    std::array values{1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(values);
    return values;
}

Grid randomSolution(Random& random)
{
    // The boxes on a diagonal share no line, and can be completed however they are filled.
    Grid grid;
    for (int box : {0, 4, 8}) {
        const auto values = shuffledValues(random);
        int filled = 0;
        for (Cell cell : cellsOf(House::box(box)))
            grid.setValue(cell, values[filled++]);
    }
    grid = findSolutions(grid, 1).front();
    // The solver tries low digits first, which must not show.
    const auto renamed = shuffledValues(random);
    for (Cell cell : CellSet::all())
        grid.setValue(cell, renamed[grid.value(cell) - 1]);
    return grid;
}

} // namespace

Draft::Draft(Symmetry symmetry, Random& random)
    : m_symmetry(symmetry)
    , m_solution(randomSolution(random))
    , m_puzzle(m_solution)
{
    thin(CellSet::all(), random);
}

Draft::Draft(Symmetry symmetry, const Grid& puzzle)
    : m_symmetry(symmetry)
    , m_solution(solveExactly(puzzle).solution)
    , m_puzzle(puzzle)
{
}

void Draft::reveal(Cell cell)
{
    for (Cell clue : {cell, partnerOf(cell)})
        m_puzzle.set(clue, m_solution[clue]);
}

void Draft::vary(Random& random)
{
    const CellSet oldClues = m_puzzle.filledCells();
    for (int count = 0; count < cluesRevealedToVary; ++count)
        reveal(random.memberOf(CellSet::all() - oldClues));
    // The old clues go first, or the new ones would mostly just be taken back.
    thin(oldClues, random);
    thin(m_puzzle.filledCells() - oldClues, random);
}

Cell Draft::partnerOf(Cell cell) const
{
    return m_symmetry == Symmetry::Rotate180 ? Cell(Cell::count - 1 - cell.index()) : cell;
}

void Draft::thin(CellSet clues, Random& random)
{
    std::vector<Cell> order(clues.begin(), clues.end());
    std::erase_if(order, [this](Cell cell) { return partnerOf(cell) < cell; });
    random.shuffle(order);
    // A second solution would have to differ in a cell that was just emptied.
    const auto isUndecided = [this](Cell cell) {
        return canBeSolvedWithout(m_puzzle, {cell, *m_solution[cell]});
    };
    for (Cell cell : order) {
        const CellSet pair{cell, partnerOf(cell)};
        for (Cell clue : pair)
            m_puzzle.set(clue, std::nullopt);
        if (std::ranges::any_of(pair, isUndecided))
            reveal(cell);
    }
}

} // namespace crosshatch::internal
