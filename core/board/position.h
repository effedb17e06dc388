#pragma once

#include "core/board/grid.h"

namespace crosshatch::internal {

/// What a player edits. Unlike a Board it may be wrong.
struct Position {
    Grid clues;
    /// The player's digits, in cells without a clue.
    Grid entries;
    /// Pencil marks. An open cell with none says nothing about its candidates.
    Table<Cell, DigitSet> notes;

    /// Whether it is nothing but its clues.
    bool isBare() const { return *this == Position{clues}; }
    bool operator==(const Position&) const = default;
};

} // namespace crosshatch::internal
