#include "core/format/solutions.h"

#include "core/exact/solver.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Whether every digit of `part` is in `whole` too.
bool liesWithin(const Grid& part, const Grid& whole)
{
    return std::ranges::all_of(CellSet::all(),
                               [&](Cell cell) { return !part[cell] || part[cell] == whole[cell]; });
}

/// Zeros and ones that say which cells of `puzzle` are clues, or which are not.
bool isMaskOf(const Grid& grid, const Grid& puzzle)
{
    const CellSet ones = grid.cellsHolding(Digit::fromValue(1));
    return ones == grid.filledCells()
           && (ones == puzzle.filledCells() || ones == CellSet::all() - puzzle.filledCells());
}

bool isSolutionOf(const Grid& grid, const Grid& puzzle, Kinship kinship)
{
    if (grid == puzzle || puzzle == Grid())
        return false;
    if (liesWithin(puzzle, grid))
        return grid.filledCells() == CellSet::all()
               || puzzle.filledCells().size() >= fewestCluesOfAnyPuzzle;
    if (kinship == Kinship::Listed)
        return false;
    if (isMaskOf(grid, puzzle))
        return true;
    // What a player has entered so far, without the clues.
    if (!(grid.filledCells() & puzzle.filledCells()).empty())
        return false;
    const Outcome outcome = solveExactly(puzzle);
    return outcome.verdict == Verdict::Unique && liesWithin(grid, outcome.solution)
           && (grid.filledCells().size() >= puzzle.filledCells().size()
               || solveExactly(grid).verdict != Verdict::Unique);
}

} // namespace

bool isFullGrid(const Record& record)
{
    const Position* position = record.position();
    return position && std::ranges::all_of(CellSet::all(), [position](Cell cell) {
               return position->clues.value(cell) != 0;
           });
}

bool isSound(const Grid& grid)
{
    return grid.filledCells().size() >= fewestCluesOfAnyPuzzle
           && solveExactly(grid).verdict == Verdict::Unique;
}

bool isMask(const Grid& grid)
{
    const CellSet ones = grid.cellsHolding(Digit::fromValue(1));
    return ones.size() >= fewestCluesOfAnyPuzzle && ones == grid.filledCells();
}

bool isMapOfRegions(const Grid& grid)
{
    std::array<int, 10> sizes{};
    int joins = 0;
    for (Cell cell : CellSet::all()) {
        const int region = grid.value(cell);
        ++sizes[region];
        joins += cell.column() > 0 && region == grid.value(Cell(cell.index() - 1)) ? 1 : 0;
        joins += cell.row() > 0 && region == grid.value(Cell(cell.index() - 9)) ? 1 : 0;
    }
    // It takes eight joins to hold nine cells together.
    return std::ranges::count(sizes, 9) == 9 && joins >= 9 * 8;
}

bool isMapOfBoxes(const Grid& grid)
{
    return isMapOfRegions(grid) && std::ranges::all_of(CellSet::all(), [&](Cell cell) {
               return grid[cell] == grid[Cell::at(cell.row() / 3 * 3, cell.column() / 3 * 3)];
           });
}

void undoBoxOrder(Record& record)
{
    auto* position = std::get_if<Position>(&record.content);
    if (!position || !position->isBare())
        return;
    Grid reordered;
    for (Cell cell : CellSet::all())
        reordered.set(cell, position->clues[Cell(indexInBoxOrder(cell))]);
    if (reordered.clashes().empty() && isSound(reordered) && !isSound(position->clues))
        position->clues = reordered;
}

bool dropSolutions(std::vector<Record>& records, Kinship kinship)
{
    // Bounds the work on a long list, and is more than people set side by side.
    constexpr std::size_t reach = 16;
    if (records.size() < 2)
        return false;
    std::vector<bool> isDropped(records.size());
    // From the back, so that of two grids that complete each other the first stays.
    for (std::size_t index = records.size(); index-- > 0;) {
        const Position* position = records[index].position();
        const bool isFull = isFullGrid(records[index]);
        if (!position || (!isFull && kinship == Kinship::Listed))
            continue;
        const std::size_t end = std::min(records.size(), index + reach + 1);
        for (std::size_t other = index - std::min(index, reach); other < end && !isDropped[index];
             ++other) {
            if (const Position* puzzle = records[other].position())
                isDropped[index] =
                    !isDropped[other] && isSolutionOf(position->clues, puzzle->clues, kinship);
            else if (other + 1 == index || records.size() == 2)
                isDropped[index] = isFull && kinship == Kinship::Paired;
        }
    }
    std::size_t next = 0;
    return std::erase_if(records, [&](const Record& /*record*/) { return isDropped[next++]; }) > 0;
}

void shareSpan(std::vector<Record>& records, ByteSpan span)
{
    for (Record& record : records) {
        record.span = span;
        span.begin = span.end;
        if (records.size() > 1)
            record.layout = Layout::Embedded;
    }
}

} // namespace crosshatch::internal
