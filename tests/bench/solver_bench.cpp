// solver_bench [PERMUTATIONS [FILE...]]
//
// Shows that no grid is slow for the single-puzzle solver: the mean and worst processor time over
// permutations of each awkward grid, over random sparse grids and over each FILE, also as a ratio
// to an ordinary puzzle.

#include "tests/support/fixtures.h"
#include "tests/support/grids.h"

#include <QFileInfo>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <span>

using namespace crosshatch::internal;

namespace {

double microsecondsToSolve(std::span<const Grid> puzzles)
{
    const std::clock_t start = std::clock();
    for (const Grid& puzzle : puzzles)
        solveExactly(puzzle);
    return static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC;
}

double meanTime(std::span<const Grid> puzzles)
{
    return microsecondsToSolve(puzzles) / static_cast<double>(puzzles.size());
}

double worstTime(std::span<const Grid> puzzles)
{
    double worst = 0;
    for (const Grid& puzzle : puzzles) {
        // A record counts only if it can be repeated: an interrupt is not the solver's doing.
        if (const double time = microsecondsToSolve({&puzzle, 1}); time > worst)
            worst = std::max(worst, std::min(time, microsecondsToSolve({&puzzle, 1})));
    }
    return worst;
}

} // namespace

int main(int argc, char** argv)
{
    const int count = argc > 1 ? QByteArray(argv[1]).toInt() : 1000;
    if (count <= 0) {
        std::fputs("Usage: solver_bench [PERMUTATIONS [FILE...]]\n", stderr);
        return 2;
    }
    std::mt19937 random(1);
    const auto permutationsOf = [&](const Grid& puzzle) {
        std::vector<Grid> grids(count);
        std::ranges::generate(grids, [&] { return GridPermutation(random)(puzzle); });
        return grids;
    };
    const double ordinary = meanTime(permutationsOf(gridOf(sample::hard)));
    const auto report = [&](const QString& name, const std::vector<Grid>& grids) {
        const double worst = worstTime(grids);
        std::printf("%-32s %9.1f %9.0f %15.0f\n", qPrintable(name), meanTime(grids), worst,
                    worst / ordinary);
    };

    std::printf("%-32s %9s %9s %15s\n", "grids", "mean us", "worst us", "worst/ordinary");
    for (const VerdictCase& known : verdictCases())
        report(known.name, permutationsOf(known.puzzle));
    for (int clues : {12, 16, 20, 24}) {
        std::vector<Grid> grids(count * 20);
        std::ranges::generate(grids, [&] { return randomGrid(random, clues); });
        report(QString("random, %1 clues").arg(clues), grids);
    }
    for (int i = 2; i < argc; ++i)
        report(QFileInfo(argv[i]).fileName(), readGrids(argv[i]));
}
