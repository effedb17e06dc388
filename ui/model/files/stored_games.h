#pragma once

#include "ui/model/collection/block.h"

#include <map>
#include <vector>

namespace crosshatch::internal {

/// What a written file lacks of the entries and pencil marks.
struct GamesLeftOut {
    /// Those that came with a puzzle, and are now nowhere but in the window.
    bool fromDocument = false;
    /// Those of an unfinished game, which the program keeps for itself anyway.
    bool fromStore = false;
};

/// A copy of the user's games for a job that writes them. They are kept apart from any document,
/// by the clues of their puzzles.
class StoredGames {
public:
    StoredGames() = default;
    explicit StoredGames(const std::vector<Position>& games);

    bool has(const ItemView& puzzle) const { return m_games.contains(puzzle.clues()); }
    /// The game of this puzzle, or else the puzzle as the document has it.
    Position positionOf(const ItemView& puzzle) const;
    /// Adds to `leftOut` whatever goes missing when a file gives `puzzle` no more than its clues.
    void leaveOut(const ItemView& puzzle, GamesLeftOut& leftOut) const;

private:
    std::map<PackedGrid, Position> m_games;
};

} // namespace crosshatch::internal
