#include "core/repair/plausibility.h"

#include "core/exact/solver.h"
#include "core/traits/clue_traits.h"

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

/// Of the symmetries that put cells in pairs, the one that leaves the fewest clues alone.
ClueSymmetry closestSymmetry(CellSet clues)
{
    using enum ClueSymmetry;
    constexpr std::array pairing{HalfTurn, LeftRight, TopBottom, Diagonal, AntiDiagonal};
    return std::ranges::min(
        pairing, {}, [clues](ClueSymmetry each) { return unpairedClues(clues, each).size(); });
}

/// Whether no clue can go, together with its partner if the pattern is symmetric.
bool hasNoneToSpare(const Grid& puzzle)
{
    const ClueSymmetry closest = closestSymmetry(puzzle.filledCells());
    const bool isSymmetric = unpairedClues(puzzle.filledCells(), closest).empty();
    return std::ranges::none_of(puzzle.filledCells(), [&](Cell cell) {
        Grid thinner = puzzle;
        thinner.set(cell, std::nullopt);
        if (isSymmetric)
            thinner.set(imageOf(cell, closest), std::nullopt);
        return solveExactly(thinner).verdict == Verdict::Unique;
    });
}

} // namespace

double plausibilityOf(const Grid& puzzle)
{
    const CellSet clues = puzzle.filledCells();
    return symmetryOddsOf(clues) * (hasNoneToSpare(puzzle) ? minimalOdds : 1)
           * std::pow(furtherClueOdds, clues.size());
}

CellSet breachesOfSymmetry(CellSet clues)
{
    constexpr int mostUnpaired = 2;
    const ClueSymmetry closest = closestSymmetry(clues);
    CellSet cells;
    if (const CellSet unpaired = unpairedClues(clues, closest); unpaired.size() <= mostUnpaired)
        for (Cell cell : unpaired)
            cells |= {cell, imageOf(cell, closest)};
    return cells;
}

double symmetryOddsOf(CellSet clues)
{
    const int unpaired = unpairedClues(clues, closestSymmetry(clues)).size();
    return 1 + symmetryOdds * std::pow(unpairedClueOdds, unpaired);
}

} // namespace crosshatch::internal
