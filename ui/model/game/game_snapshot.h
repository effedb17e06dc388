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
};

/// The games that go with the puzzles of a document, as a copy that a job can take with it.
class GameSnapshot {
public:
    struct Game {
        GameId id;
        /// On the clues that its puzzle has now.
        Position position;
    };
    struct Placed {
        int index;
        PuzzleId puzzle;
        /// The puzzle as the document has it.
        Position filed;
        Game game;
    };

    /// Gives one puzzle its game.
    void add(PuzzleId puzzle, const Game& game) { m_byPuzzle.emplace(puzzle, game); }
    /// Gives the game to every other puzzle that is nothing but its clues. The first game counts.
    void addForBareClues(const Game& game);

    /// Null if the puzzle has none.
    const Game* find(const ItemView& puzzle) const;
    /// Whether the game is this very puzzle's, rather than that of any with the same clues.
    bool isPlayedIn(const ItemView& puzzle) const { return m_byPuzzle.contains(puzzle.id()); }
    /// The game of this puzzle, or else the puzzle as the document has it.
    Position positionOf(const ItemView& puzzle) const;
    /// Adds to `leftOut` whatever goes missing when a file gives `puzzle` no more than its clues.
    void leaveOut(const ItemView& puzzle, GamesLeftOut& leftOut) const;
    /// Every puzzle that has a game.
    std::vector<Placed> placedIn(const Collection& collection) const;

private:
    std::map<PuzzleId, Game> m_byPuzzle;
    std::map<PackedGrid, Game> m_byClues;
};

} // namespace crosshatch::internal
