#pragma once

#include "ui/model/collection/collection.h"

#include <stop_token>

namespace crosshatch::internal {

/// An edit of a collection's order. The items that it inserts are stored already.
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

struct Repeats {
    PuzzleIndices indices;
    /// How many of them have a title or comment that the copy which stays has not.
    int withOwnComment = 0;
};

/// Of puzzles that are equal in clues, entries and pencil marks, all but one: the first with a
/// title or comment, or else the first.
Repeats findRepeats(const Collection& collection, const std::stop_token& stop);

} // namespace crosshatch::internal
