#include "core/traits/canonical_form.h"
#include "core/traits/clue_traits.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>

namespace crosshatch::internal {
namespace {

using LinePermutation = std::array<int, 9>;

std::vector<LinePermutation> everyLinePermutation()
{
    std::vector<LinePermutation> all;
    LinePermutation lines{};
    std::iota(lines.begin(), lines.end(), 0);
    do {
        bool keepsChutes = true;
        for (int line = 0; line < 9; ++line)
            keepsChutes = keepsChutes && lines[line] / 3 == lines[line / 3 * 3] / 3;
        if (keepsChutes)
            all.push_back(lines);
    } while (std::next_permutation(lines.begin(), lines.end()));
    return all;
}

/// The least of all 3,359,232 arrangements, each with its digits labelled as they first appear.
std::string leastByBruteForce(const Grid& grid)
{
    static const std::vector<LinePermutation> permutations = everyLinePermutation();
    const std::string cells = grid.toSdm();
    std::string least(Cell::count, 'z');
    const auto lower = [&, given = cells.data(), best = least.data()](
                           const int* rows, const int* columns, int down, int across) {
        std::array<char, 10> labelArray{'0'};
        char* labels = labelArray.data();
        char next = '1';
        bool isLess = false;
        for (int cell = 0; cell < Cell::count; ++cell) {
            char& label = labels[given[rows[cell / 9] * down + columns[cell % 9] * across] - '0'];
            label = label != 0 ? label : next++;
            if (!isLess && label > best[cell])
                return;
            isLess = isLess || label < best[cell];
            best[cell] = label;
        }
    };
    for (const LinePermutation& rows : permutations)
        for (const LinePermutation& columns : permutations) {
            lower(rows.data(), columns.data(), 9, 1);
            lower(rows.data(), columns.data(), 1, 9);
        }
    return least;
}

/// The solution with the most symmetries, 648.
Grid mostSymmetricSolution()
{
    Grid grid;
    for (Cell cell : CellSet::all())
        grid.setValue(cell, (cell.column() + 3 * cell.row() + cell.row() / 3) % 9 + 1);
    return grid;
}

std::vector<Grid> symmetricGrids()
{
    std::vector<Grid> grids(6);
    grids[1] = mostSymmetricSolution();
    for (Cell cell : CellSet::all()) {
        grids[2].setValue(cell, 1);
        grids[3].setValue(cell, cell.row() + 1);
        grids[4].setValue(cell, cell.row() == cell.column() ? cell.row() + 1 : 0);
        grids[5].setValue(cell, grids[1].value(cell) <= 3 ? grids[1].value(cell) : 0);
    }
    return grids;
}

} // namespace

class TraitsTest : public QObject {
    Q_OBJECT

private slots:
    void equivalentGridsHaveOneForm()
    {
        std::mt19937 random(1);
        std::vector<Grid> grids = symmetricGrids();
        grids.push_back(gridOf(sample::easySolution));
        for (int clues = 0; clues < 240; ++clues)
            grids.push_back(randomGrid(random, clues / 3));
        for (const VerdictCase& awkward : verdictCases())
            grids.push_back(awkward.puzzle);
        for (const Grid& grid : grids)
            for (int round = 0; round < roundsOf(8); ++round)
                QVERIFY2(canonicalForm(GridPermutation(random)(grid)) == canonicalForm(grid),
                         grid.toSdm().c_str());
    }

    /// So grids with one form are equivalent.
    void theFormIsEquivalentToItsGridByBruteForce()
    {
        std::mt19937 random(2);
        for (const Grid& grid : {gridOf(sample::hard), gridOf(sample::easySolution),
                                 symmetricGrids()[5], randomGrid(random, 6)})
            QCOMPARE(leastByBruteForce(canonicalForm(grid)), leastByBruteForce(grid));
    }

    void oneChangedClueChangesTheForm()
    {
        Grid changed = gridOf(sample::easy);
        changed.setValue(Cell(2), 3);
        QVERIFY(canonicalForm(changed) != canonicalForm(gridOf(sample::easy)));
    }

    void namesEverySymmetry()
    {
        using enum ClueSymmetry;
        QCOMPARE(symmetriesOf(gridOf(sample::hard).filledCells()), std::vector{HalfTurn});
        QCOMPARE(symmetriesOf({Cell::at(0, 1), Cell::at(0, 7)}), std::vector{LeftRight});
        QCOMPARE(symmetriesOf({Cell::at(0, 1), Cell::at(1, 0)}), std::vector{Diagonal});
        QCOMPARE(symmetriesOf({Cell::at(4, 4)}),
                 (std::vector{QuarterTurn, LeftRight, TopBottom, Diagonal, AntiDiagonal}));
        QVERIFY(symmetriesOf(gridOf(sample::extreme).filledCells()).empty());
    }

    void aRedundantClueIsOneThatCanGo()
    {
        for (std::string_view sdm : {sample::easy, sample::hard, sample::extreme}) {
            const Grid puzzle = gridOf(sdm);
            const CellSet redundant = redundantClues(puzzle);
            for (Cell cell : puzzle.filledCells()) {
                Grid fewer = puzzle;
                fewer.setValue(cell, 0);
                QCOMPARE(redundant.contains(cell), solveExactly(fewer).verdict == Verdict::Unique);
            }
        }
    }
};

CROSSHATCH_TEST_SUITE(TraitsTest)

} // namespace crosshatch::internal

#include "traits_test.moc"
