#pragma once

#include "ui/model/document/document.h"
#include "ui/model/game/game_snapshot.h"
#include "ui/model/game/progress_store.h"

namespace crosshatch::internal {

/// Says which stored game goes with each puzzle of a document.
///
/// A puzzle's *origin* is the position that came with it, or that the last save wrote for it.
/// - An origin with entries or pencil marks is shown as it is. Its first move begins a game.
/// - Bare clues resume their latest game.
/// - Any other game of the same clues is shown only if the user asks for it.
/// - A game that goes on from the origin, or was played in the puzzle, is the puzzle's *own*. Any
///   other is a *visitor*, which Save never writes.
class GameLinks : public QObject {
    Q_OBJECT

public:
    /// What a snapshot is for, which decides the games in it.
    enum class Use : std::uint8_t {
        /// Each puzzle's own game.
        Save,
        /// Bare clues also get the game that they have resumed.
        SaveAs,
        /// Every puzzle gets the game that it shows.
        Show,
    };

    GameLinks(Document& document, ProgressStore& store);

    ProgressStore& store() { return m_store; }
    Progress progressAt(int index) const;
    /// The index of the puzzle that the game belongs to, if the document has it.
    std::optional<int> ownerIndexOf(const StoredGame& game) const;
    /// The same, or else that of any puzzle with the game's clues: its file may have changed.
    std::optional<int> findPuzzleOf(const StoredGame& game) const;

    // These are about the current puzzle.

    Position origin() const { return originOf(current()); }
    /// Nothing if it shows its origin. After a correction, the game still has the earlier clues.
    std::optional<StoredGame> shown() const { return shownBy(current()); }
    bool showsVisitor() const;
    /// The other games of its clues: its own first, and then the latest.
    std::vector<StoredGame> alternatives() const;
    /// Has it show this game from now on, or without one whatever it would show unasked.
    void show(const std::optional<GameId>& game) { m_links[current().id()].shown = game; }
    /// Has it go on in a copy, unless the game that it shows is its own and no other file's.
    void spareOthersGame();
    /// Stores a move in the game that it shows, or begins one.
    StoredGame record(const Move& move);

    GameSnapshot snapshot(Use use) const;
    /// The puzzles are now in the file at `path`, and if they `wereWritten`, so are their games.
    void noteSaved(const QString& path, const std::vector<GameSnapshot::Placed>& games,
                   bool wereWritten);

signals:
    /// The current puzzle may show another game.
    void relinked();

private:
    struct Link {
        std::optional<GameId> shown;
        /// The latest game that was played in the puzzle.
        std::optional<GameId> played;
        /// The game as the last save wrote it. The document's own item never takes that in.
        std::optional<Position> saved;
    };

    ItemView puzzleAt(int index) const { return m_document.collection().puzzle(index); }
    ItemView current() const { return puzzleAt(m_document.currentIndex()); }
    const Link& linkOf(PuzzleId puzzle) const;
    Position originOf(const ItemView& puzzle) const;
    std::optional<StoredGame> gameOn(const ItemView& puzzle, const std::optional<GameId>& id) const;
    std::optional<PuzzleId> ownerOf(const StoredGame& game) const;
    std::optional<ItemView> otherOwnerOf(const StoredGame& game, const ItemView& puzzle) const;

    std::optional<StoredGame> shownBy(const ItemView& puzzle) const;
    bool showsUnasked(const ItemView& puzzle, const StoredGame& game) const;
    bool isOwn(const ItemView& puzzle, const StoredGame& shownGame) const;
    std::optional<StoredGame> ownGameOf(const ItemView& puzzle) const;
    std::optional<GameSnapshot::Game> gameToWrite(const ItemView& puzzle, Use use) const;

    GameId beginGame(const std::optional<StoredGame>& before, const Position& origin);
    bool isInNoOtherFile(const StoredGame& game) const;
    void copyPositions(const PuzzleIndices& originals, PuzzleId firstCopy);
    void giveTo(PuzzleId puzzle, const GameId& id);

    Document& m_document;
    ProgressStore& m_store;
    /// The collection in the order of its file, which the games' homes count in.
    Collection m_filed;
    std::map<PuzzleId, Link> m_links;
    /// The other way round from Link::played, by the name of the game's file.
    std::map<QString, PuzzleId> m_players;
};

} // namespace crosshatch::internal
