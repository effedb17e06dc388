// solver_bench solve|canonical [PERMUTATIONS [FILE...]]
//
// Shows that no grid is slow to solve, or to bring into its canonical form: the mean and worst
// processor time over permutations of each awkward grid, over random sparse grids and over each
// FILE, also as a ratio to an ordinary puzzle.

#include "core/traits/canonical_form.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"

#include <QFileInfo>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <span>

using namespace crosshatch::internal;

namespace {

using GridWork = void (*)(const Grid&);

double microsecondsFor(GridWork work, std::span<const Grid> puzzles)
{
    const std::clock_t start = std::clock();
    for (const Grid& puzzle : puzzles)
        work(puzzle);
    return static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC;
}

double meanTime(GridWork work, std::span<const Grid> puzzles)
{
    return microsecondsFor(work, puzzles) / static_cast<double>(puzzles.size());
}

double worstTime(GridWork work, std::span<const Grid> puzzles)
{
    double worst = 0;
    for (const Grid& puzzle : puzzles) {
        // A record counts only if it can be repeated: an interrupt is not the solver's doing.
        if (const double time = microsecondsFor(work, {&puzzle, 1}); time > worst)
            worst = std::max(worst, std::min(time, microsecondsFor(work, {&puzzle, 1})));
    }
    return worst;
}

} // namespace

int main(int argc, char** argv)
{
    const std::string_view mode = argc > 1 ? argv[1] : "";
    const int count = argc > 2 ? QByteArray(argv[2]).toInt() : 1000;
    if (count <= 0 || (mode != "solve" && mode != "canonical")) {
        std::fputs("Usage: solver_bench solve|canonical [PERMUTATIONS [FILE...]]\n", stderr);
        return 2;
    }
    GridWork work = [](const Grid& grid) { solveExactly(grid); };
    if (mode == "canonical")
        work = [](const Grid& grid) { canonicalForm(grid); };
    std::mt19937 random(1);
    const auto permutationsOf = [&](const Grid& puzzle) {
        std::vector<Grid> grids(count);
        std::ranges::generate(grids, [&] { return GridPermutation(random)(puzzle); });
        return grids;
    };
    const double ordinary = meanTime(work, permutationsOf(gridOf(sample::hard)));
    const auto report = [&](const QString& name, const std::vector<Grid>& grids) {
        const double worst = worstTime(work, grids);
        std::printf("%-32s %9.1f %9.0f %15.0f\n", qPrintable(name), meanTime(work, grids), worst,
                    worst / ordinary);
    };

    std::printf("%-32s %9s %9s %15s\n", "grids", "mean us", "worst us", "worst/ordinary");
    for (const VerdictCase& known : verdictCases())
        report(known.name, permutationsOf(known.puzzle));
    Grid regular;
    for (Cell cell : CellSet::all())
        regular.setValue(cell, (cell.row() * 3 + cell.row() / 3 + cell.column()) % 9 + 1);
    report("the most symmetric solution", permutationsOf(regular));
    for (Cell cell : CellSet::all() - regular.cellsHolding(Digit(0)))
        regular.setValue(cell, 0);
    report("one digit nine times", permutationsOf(regular));
    Grid solution = solveExactly(gridOf(sample::hard)).solution;
    for (Digit digit : DigitSet::all() - Digit(0)) {
        for (Cell cell : solution.cellsHolding(digit))
            solution.setValue(cell, 0);
        report(QString("a solution less %1 digits").arg(digit.index()), permutationsOf(solution));
    }
    for (int clues : {12, 16, 20, 24}) {
        std::vector<Grid> grids(count * 20);
        std::ranges::generate(grids, [&] { return randomGrid(random, clues); });
        report(QString("random, %1 clues").arg(clues), grids);
    }
    for (int i = 3; i < argc; ++i)
        report(QFileInfo(argv[i]).fileName(), readGrids(argv[i]));
}
