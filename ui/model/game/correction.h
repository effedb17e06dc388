#pragma once

#include "ui/model/game/stored_game.h"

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

} // namespace crosshatch::internal
