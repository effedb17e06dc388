#include "core/repair/plausibility.h"

#include "core/exact/solver.h"

#include <algorithm>
#include <cmath>

namespace crosshatch::internal {
namespace {

/// Symmetric patterns are common in print and all but impossible by chance.
constexpr double symmetryOdds = 1e6;
/// Those odds are multiplied by this for each clue that lacks its partner.
constexpr double unpairedClueOdds = 0.01;
constexpr double minimalOdds = 100;
/// Each further clue spreads the same chance over several times as many puzzles.
constexpr double furtherClueOdds = 0.15;

using Reflection = Cell (*)(Cell);

constexpr std::array<Reflection, 5> reflections{
    [](Cell cell) { return Cell::at(8 - cell.row(), 8 - cell.column()); },
    [](Cell cell) { return Cell::at(cell.row(), 8 - cell.column()); },
    [](Cell cell) { return Cell::at(8 - cell.row(), cell.column()); },
    [](Cell cell) { return Cell::at(cell.column(), cell.row()); },
    [](Cell cell) { return Cell::at(8 - cell.column(), 8 - cell.row()); },
};

int countUnpaired(CellSet clues, Reflection partnerOf)
{
    return static_cast<int>(
        std::ranges::count_if(clues, [&](Cell cell) { return !clues.contains(partnerOf(cell)); }));
}

Reflection closestReflection(CellSet clues)
{
    return std::ranges::min(
        reflections, {}, [clues](Reflection partnerOf) { return countUnpaired(clues, partnerOf); });
}

/// Whether no clue can go, together with its partner.
bool hasNoneToSpare(const Grid& puzzle, Reflection partnerOf)
{
    return std::ranges::none_of(puzzle.filledCells(), [&](Cell cell) {
        Grid thinner = puzzle;
        thinner.set(cell, std::nullopt);
        thinner.set(partnerOf(cell), std::nullopt);
        return solveExactly(thinner).verdict == Verdict::Unique;
    });
}

} // namespace

double plausibilityOf(const Grid& puzzle)
{
    const CellSet clues = puzzle.filledCells();
    const Reflection closest = closestReflection(clues);
    const bool isSymmetric = countUnpaired(clues, closest) == 0;
    const Reflection itself = [](Cell cell) { return cell; };
    return symmetryOddsOf(clues)
           * (hasNoneToSpare(puzzle, isSymmetric ? closest : itself) ? minimalOdds : 1)
           * std::pow(furtherClueOdds, clues.size());
}

CellSet breachesOfSymmetry(CellSet clues)
{
    constexpr int mostUnpaired = 2;
    const Reflection partnerOf = closestReflection(clues);
    CellSet cells;
    if (countUnpaired(clues, partnerOf) <= mostUnpaired)
        for (Cell cell : clues)
            if (!clues.contains(partnerOf(cell)))
                cells |= {cell, partnerOf(cell)};
    return cells;
}

double symmetryOddsOf(CellSet clues)
{
    return 1
           + symmetryOdds
                 * std::pow(unpairedClueOdds, countUnpaired(clues, closestReflection(clues)));
}

} // namespace crosshatch::internal
