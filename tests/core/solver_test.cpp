#include "core/board/geometry.h"
#include "core/exact/matching.h"
#include "core/exact/solver.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"

#include <set>

namespace crosshatch::internal {
namespace {

/// Plain backtracking, as an independent judge of well-filled grids.
int countByBacktracking(Grid& grid)
{
    const CellSet open = CellSet::all() - grid.filledCells();
    if (open.empty())
        return 1;
    const Cell cell = open.first();
    DigitSet digits = DigitSet::all();
    for (Cell peer : peersOf(cell) - open)
        digits.erase(Digit::fromValue(grid.value(peer)));
    int count = 0;
    for (Digit digit : digits) {
        grid.set(cell, digit);
        count += countByBacktracking(grid);
    }
    grid.set(cell, std::nullopt);
    return count;
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void solvesTheSamples()
    {
        QCOMPARE(solveExactly(gridOf(sample::easy)).solution.toSdm(), sample::easySolution);
        QCOMPARE(solveExactly(gridOf(sample::hard)).verdict, Verdict::Unique);
        QCOMPARE(solveExactly(gridOf(sample::unsolvable)).verdict, Verdict::None);
        QCOMPARE(solveExactly(gridOf(sample::ambiguous)).verdict, Verdict::Multiple);
    }

    void judgesAwkwardGridsHoweverPermuted()
    {
        std::mt19937 random(1);
        for (const VerdictCase& known : verdictCases()) {
            for (int i = 0; i < 100; ++i) {
                const Grid puzzle = i == 0 ? known.puzzle : GridPermutation(random)(known.puzzle);
                const Outcome outcome = solveExactly(puzzle);
                QVERIFY2(outcome.verdict == known.verdict, puzzle.toSdm().c_str());
                QVERIFY2(known.verdict == Verdict::None ? outcome.solution == Grid()
                                                        : isSolutionOf(outcome.solution, puzzle),
                         puzzle.toSdm().c_str());
            }
        }
    }

    void findsAsManySolutionsAsBacktracking()
    {
        std::mt19937 random(2);
        for (int i = 0; i < 40; ++i) {
            Grid puzzle = GridPermutation(random)(gridOf(sample::easySolution));
            for (int blanks = 0; blanks < 60; ++blanks)
                puzzle.set(Cell(static_cast<int>(random() % Cell::count)), std::nullopt);
            std::set<std::string> distinct;
            const std::vector<Grid> solutions = findSolutions(puzzle, 1'000'000);
            for (const Grid& solution : solutions) {
                QVERIFY(isSolutionOf(solution, puzzle));
                distinct.insert(solution.toSdm());
            }
            QCOMPARE(distinct.size(), solutions.size());
            QCOMPARE(std::ssize(solutions), countByBacktracking(puzzle));
        }
    }

    void stopsAtTheLimit()
    {
        QCOMPARE(findSolutions(Grid(), 0).size(), 0U);
        QCOMPARE(findSolutions(Grid(), 7).size(), 7U);
        QCOMPARE(findSolutions(gridOf(sample::ambiguous), 7).size(), 2U);
    }

    void matchingSeesCellsThatShareTooFewDigits()
    {
        Table<Cell, DigitSet> candidates;
        candidates[Cell(0)] = DigitSet::fromBits(0b111);
        for (int cell : {1, 2, 3})
            candidates[Cell(cell)] = DigitSet::fromBits(0b011);
        QVERIFY(canTakeDistinctDigits({Cell(0), Cell(1), Cell(2)}, candidates));
        QVERIFY(!canTakeDistinctDigits({Cell(1), Cell(2), Cell(3)}, candidates));
    }
};

CROSSHATCH_TEST_SUITE(SolverTest)

} // namespace crosshatch::internal

#include "solver_test.moc"
