#pragma once

#include "core/se/easiest_removals.h"

// The techniques that Sudoku Explainer has and our ladder lacks, or that it values in its own way.
// They serve a rating alone, so they gather no evidence. None of the boards has a single.

namespace crosshatch::internal {

/// The first of the easiest unique rectangles and loops of types 1 to 4 that lack no candidate.
/// Only one is taken, as its removals may spoil the others.
void findWholeUniqueLoop(const Board& board, EasiestRemovals& found);

/// Two cells cannot take digits that together would empty a cell that sees both. A digit goes if it
/// is in no combination that is left.
void findAlignedPairs(const Board& board, EasiestRemovals& found);
/// The same for three cells.
void findAlignedTriples(const Board& board, EasiestRemovals& found);

/// Cycles of cells with two candidates, which SE values lower than other chains of several digits.
void findBivalueCycles(const Board& board, EasiestRemovals& found);
/// Those, and all other chains and cycles of single candidates with strong and weak links in turn.
void findAlternatingChains(const Board& board, EasiestRemovals& found);

/// Nishio: an assumption fails by what it does to its own digit.
void findNishio(const Board& board, EasiestRemovals& found);
/// Every digit of a cell, or every place of a digit in a house, starts a chain to the same end.
void findMultipleChains(const Board& board, EasiestRemovals& found);
/// The same with chains that may use all that they have ruled out so far. Also an assumption that
/// fails, and an end that follows both from a candidate and from its denial.
void findDynamicChains(const Board& board, EasiestRemovals& found);

} // namespace crosshatch::internal
