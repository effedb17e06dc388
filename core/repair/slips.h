#pragma once

#include "core/board/grid.h"

#include <vector>

namespace crosshatch::internal {

/// What can go wrong when a puzzle is copied.
enum class Slip : std::uint8_t {
    WrongDigit,
    ExtraClue,
    MissingClue,
    /// A clue stands one cell off.
    MisplacedClue,
    /// Two neighbouring clues changed places.
    SwappedClues,
    /// A run of clues stands one cell too early, in reading order.
    MissedBlank,
    /// A run of clues stands one cell too late.
    DoubledBlank,
};

/// The undoing of one slip.
struct Repair {
    Slip slip = Slip::WrongDigit;
    Grid mended;
    /// Where the slip shows in the entry: the clue that moves and its new cell, the pair to swap,
    /// or the first and last clue of a run. Both are the same if only one cell changes.
    Cell first;
    Cell last;
    /// Relative to the other repairs of the same entry.
    double likelihood = 0;
    /// Where a clue is put back that a doubled blank pushed off the grid, if one is.
    std::optional<Cell> restored;
};

/// Every grid from which one slip leads to `entry`, sound or not, each with the chance of that very
/// slip as its likelihood.
std::vector<Repair> undoEverySlip(const Grid& entry);

CellSet differingCells(const Grid& one, const Grid& other);

/// Moves the cells from `first` to `last` one place on in reading order, and leaves `first` blank.
/// What stood in `last` is lost.
Grid withCellInserted(Grid grid, Cell first, Cell last = CellSet::all().last());
/// Drops `first`, moves the cells up to `last` one place back, and leaves `last` blank.
Grid withCellDeleted(Grid grid, Cell first, Cell last = CellSet::all().last());

} // namespace crosshatch::internal
