#pragma once

#include "core/exact/solver.h"

#include <QString>

#include <random>
#include <vector>

namespace crosshatch::internal {

/// A shuffle of rows, columns, bands, stacks and digits, perhaps transposed. It keeps a puzzle's
/// verdict and logic, and maps its solutions to those of the result.
class GridPermutation {
public:
    explicit GridPermutation(std::mt19937& random);

    Grid operator()(const Grid& grid) const;

private:
    Table<Cell, Cell> m_cells;
    Table<Digit, Digit> m_digits;
};

struct VerdictCase {
    QString name;
    Grid puzzle;
    Verdict verdict = Verdict::None;
};

/// The awkward grids of tests/data/verdicts.tsv.
std::vector<VerdictCase> verdictCases();

/// Up to `clues` random clues that do not clash. It may have any verdict.
Grid randomGrid(std::mt19937& random, int clues);

/// `puzzle` with one clue left out or, as often, misread. It may have any verdict.
Grid withTypo(std::mt19937& random, Grid puzzle);

/// Whether `grid` is full, breaks no rule and keeps the clues of `puzzle`.
bool isSolutionOf(const Grid& grid, const Grid& puzzle);

/// The grids that begin the lines of a file.
std::vector<Grid> readGrids(const QString& path);

} // namespace crosshatch::internal
