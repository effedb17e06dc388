#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/game/correction.h"

#include <map>

namespace crosshatch::internal {

/// What a puzzle has had to do with games since its document was opened.
struct GameLink {
    std::optional<GameId> shown;
    /// The latest game that was played in the puzzle.
    std::optional<GameId> played;
    std::optional<Correction> correction;
    /// The game as the last save wrote it. The document's own item never takes that in.
    std::optional<Position> saved;

    bool operator==(const GameLink&) const = default;
};

using LinksByPuzzle = std::map<PuzzleId, GameLink>;

/// All that ties a document's puzzles to their games, beyond what the games say themselves.
struct DocumentLinks {
    LinksByPuzzle byPuzzle;
    /// The collection in the order of its file, which the games' homes count in.
    Collection filed;
};

} // namespace crosshatch::internal
