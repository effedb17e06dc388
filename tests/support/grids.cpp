#include "tests/support/grids.h"

#include "core/board/geometry.h"
#include "tests/support/fixtures.h"

#include <QList>

#include <algorithm>
#include <map>
#include <numeric>

namespace crosshatch::internal {
namespace {

template <std::size_t Count>
std::array<int, Count> shuffledNumbers(std::mt19937& random)
{
    std::array<int, Count> numbers{};
    std::iota(numbers.begin(), numbers.end(), 0);
    std::shuffle(numbers.begin(), numbers.end(), random);
    return numbers;
}

/// An order of nine rows or columns that keeps each band or stack together.
std::array<int, 9> shuffledLines(std::mt19937& random)
{
    std::array<int, 9> lines{};
    auto next = lines.begin();
    for (int band : shuffledNumbers<3>(random))
        for (int line : shuffledNumbers<3>(random))
            *next++ = band * 3 + line;
    return lines;
}

} // namespace

GridPermutation::GridPermutation(std::mt19937& random)
{
    const std::array rows = shuffledLines(random);
    const std::array columns = shuffledLines(random);
    const bool transposed = random() % 2 == 0;
    for (Cell cell : CellSet::all()) {
        const int row = rows[cell.row()];
        const int column = columns[cell.column()];
        m_cells[cell] = transposed ? Cell::at(column, row) : Cell::at(row, column);
    }
    const std::array digits = shuffledNumbers<9>(random);
    for (Digit digit : DigitSet::all())
        m_digits[digit] = Digit(digits[digit.index()]);
}

Grid GridPermutation::operator()(const Grid& grid) const
{
    Grid permuted;
    for (Cell cell : CellSet::all())
        if (const std::optional<Digit> digit = grid[cell])
            permuted.set(m_cells[cell], m_digits[*digit]);
    return permuted;
}

std::vector<VerdictCase> verdictCases()
{
    const std::map<QByteArray, Verdict> verdicts{
        {"none", Verdict::None}, {"unique", Verdict::Unique}, {"multiple", Verdict::Multiple}};
    std::vector<VerdictCase> cases;
    for (const QByteArray& line : readFile(dataPath("verdicts.tsv")).trimmed().split('\n')) {
        const QList<QByteArray> fields = line.split('\t');
        cases.push_back({fields[0], gridOf(fields[1].toStdString()), verdicts.at(fields[2])});
    }
    return cases;
}

Grid randomGrid(std::mt19937& random, int clues)
{
    Grid grid;
    Table<Digit, CellSet> blocked;
    const std::array cells = shuffledNumbers<Cell::count>(random);
    for (int i = 0; i < clues; ++i) {
        const Cell cell(cells[i]);
        for (int index : shuffledNumbers<Digit::count>(random)) {
            if (const Digit digit(index); !blocked[digit].contains(cell)) {
                grid.set(cell, digit);
                blocked[digit] |= peersOf(cell);
                break;
            }
        }
    }
    return grid;
}

Grid withTypo(std::mt19937& random, Grid puzzle)
{
    const CellSet clues = puzzle.filledCells();
    const Cell cell = *std::next(clues.begin(), static_cast<int>(random() % clues.size()));
    puzzle.setValue(cell, random() % 2 == 0 ? 0 : static_cast<int>(random() % 9) + 1);
    return puzzle;
}

bool isSolutionOf(const Grid& grid, const Grid& puzzle)
{
    return grid.filledCells() == CellSet::all() && grid.clashes().empty()
           && std::ranges::all_of(puzzle.filledCells(),
                                  [&](Cell cell) { return grid[cell] == puzzle[cell]; });
}

std::vector<Grid> readGrids(const QString& path)
{
    std::vector<Grid> grids;
    for (const QByteArray& line : readFile(path).split('\n'))
        if (const std::optional<Grid> grid = Grid::fromSdm(line.left(Cell::count).toStdString()))
            grids.push_back(*grid);
    return grids;
}

} // namespace crosshatch::internal
