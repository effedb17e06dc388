#pragma once

#include "ui/model/collection/collection.h"

namespace crosshatch::internal {

/// An edit of a collection's order. The items that it inserts are stored already.
struct Change {
    Placements removed;
    Placements inserted;
    /// The index of the puzzle to show afterwards.
    int current = 0;
};

/// Stores blocks, and gives their items as they would stand from `place` on.
Placements storeAll(Collection& collection, const std::vector<SharedBlock>& blocks, int place);

/// In all the rest, `indices` rise and are not empty.

/// Takes puzzles out. The text around them stays.
Change removal(const Collection& collection, const PuzzleIndices& indices, int current);
/// Stores copies, which are puzzles in their own right, and puts them after the last original.
Change duplication(Collection& collection, const PuzzleIndices& indices);
/// Gathers puzzles so that the first has the index `target`. Other text stays where it is.
Change gathering(const Collection& collection, const PuzzleIndices& indices, int target,
                 int current);

/// Puts puzzles in the order given, in the places that they hold between them. Here `sources` need
/// not rise.
Change reordering(const Collection& collection, const PuzzleIndices& sources, int current);

} // namespace crosshatch::internal
