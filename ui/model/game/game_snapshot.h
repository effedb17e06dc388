#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/game/stored_game.h"

#include <map>

namespace crosshatch::internal {

/// What a written file lacks of the entries and pencil marks.
struct GamesLeftOut {
    /// Those that came with a puzzle, and are now nowhere but in the window.
    bool fromDocument = false;
    /// Those of an unfinished game, which the program keeps for itself anyway.
    bool fromStore = false;
    /// Candidates without which a puzzle would be another one, as in a Sukaku.
    bool fromPuzzle = false;
};

/// The games that go with the puzzles of a document, as a copy that a job can take with it.
class GameSnapshot {
public:
    struct Game {
        /// On the clues that its puzzle has now.
        Position position;
        /// What its puzzle came with, or was last saved with.
        Position origin;
        /// The stored game, if it is this very puzzle's own.
        std::optional<GameId> own;
    };
    struct Placed {
        int index;
        ItemView puzzle;
        Game game;
    };

    /// Gives one puzzle its game.
    void add(PuzzleId puzzle, const Game& game) { m_byPuzzle.emplace(puzzle, game); }
    /// Gives the game to every other puzzle that is nothing but its clues. The first game counts.
    void addForBareClues(const Position& game);

    /// Null if the puzzle has none.
    const Game* find(const ItemView& puzzle) const;
    /// The game of this puzzle, or else the puzzle as the document has it.
    Position positionOf(const ItemView& puzzle) const;
    Position originOf(const ItemView& puzzle) const;
    /// Adds to `leftOut` whatever goes missing when a file gives `puzzle` no more than its clues.
    void leaveOut(const ItemView& puzzle, GamesLeftOut& leftOut) const;
    /// Every puzzle that has a game. They last as long as the collection does.
    std::vector<Placed> placedIn(const Collection& collection) const;

private:
    std::map<PuzzleId, Game> m_byPuzzle;
    std::map<PackedGrid, Game> m_byClues;
};

} // namespace crosshatch::internal
