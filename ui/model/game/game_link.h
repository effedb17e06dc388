#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/game/stored_game.h"

#include <map>

namespace crosshatch::internal {

/// When a puzzle's clues are corrected, its game goes on as another. This is what it leaves behind.
struct Correction {
    /// The game from before. Nothing once the correction has been saved or taken back.
    std::optional<GameId> game;
    /// Where that game stood. Another window may play on in it.
    Position leftAt;
    /// The clues that were added, and the entry and pencil marks that each of them hides.
    Position hidden;

    /// Remembers what `played` has in the cells that are among `clues` from now on.
    void hide(const Position& played, const Grid& clues);
    /// The game on the clues of `origin`. A cell whose clue has gone gets back what that hid.
    GameState carry(const GameState& played, const Position& origin) const;

    bool operator==(const Correction&) const = default;
};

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
