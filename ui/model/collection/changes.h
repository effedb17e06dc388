#pragma once

#include "ui/model/collection/collection.h"

#include <stop_token>

namespace crosshatch::internal {

/// An edit of a collection's order. The pieces that it inserts are stored already.
struct Change {
    Placements removed;
    Placements inserted;
    /// The index of the puzzle to show afterwards.
    int current = 0;
};

/// In all of these, `indices` rise and are not empty.

/// Takes puzzles out. The text around them stays.
Change removal(const Collection& collection, const PuzzleIndices& indices, int current);
/// Puts copies after the last of the originals.
Change duplication(const Collection& collection, const PuzzleIndices& indices);
/// Gathers puzzles so that the first has the index `target`. Other text stays where it is.
Change gathering(const Collection& collection, const PuzzleIndices& indices, int target,
                 int current);

/// The puzzles that equal an earlier one in clues, entries and notes.
PuzzleIndices findRepeats(const Collection& collection, const std::stop_token& stop);

} // namespace crosshatch::internal
