#pragma once

#include "ui/model/document/document.h"
#include "ui/model/game/game_snapshot.h"
#include "ui/model/game/progress_store.h"

namespace crosshatch::internal {

/// Says which stored game goes with each puzzle of a document.
///
/// - A puzzle that came with entries or pencil marks is shown as it came. Its first move begins a
///   game of its own.
/// - Bare clues resume their latest game, and a move makes it theirs.
/// - Any other game of the same clues is shown only if the user asks for it.
/// - Save writes a puzzle's own game, and never one that it merely shows.
class GameLinks : public QObject {
    Q_OBJECT

public:
    /// What a snapshot is for, which decides the games in it.
    enum class Use : std::uint8_t {
        /// Each puzzle's own game.
        Save,
        /// Bare clues also get the game that they show.
        SaveAs,
        /// Every puzzle gets the game that it shows.
        Show,
    };

    GameLinks(Document& document, ProgressStore& store);

    ProgressStore& store() { return m_store; }
    Position currentPuzzle() const { return m_document.puzzle(); }

    /// After a correction, the game still has the clues from before it. Nothing if the puzzle is
    /// shown as it came.
    std::optional<StoredGame> shownAt(int index) const;
    std::optional<StoredGame> shown() const { return shownAt(m_document.currentIndex()); }
    Progress progressAt(int index) const;
    /// The index of the puzzle that the game belongs to, if that is one of the document's.
    std::optional<int> ownerOf(const StoredGame& game) const;
    /// The owner, or else a puzzle with the game's clues: its file may have changed since.
    std::optional<int> findPuzzleOf(const StoredGame& game) const;
    /// Whether the current puzzle shows a game that belongs elsewhere.
    bool showsVisitor() const;
    /// The games of the current puzzle's clues besides the one shown, the latest first.
    std::vector<StoredGame> alternatives() const;

    /// Has the current puzzle show this game from now on, or without one the position that it came
    /// with.
    void show(const std::optional<StoredGame>& game);
    /// Stores a move in the game that the current puzzle shows, which it may begin.
    StoredGame record(const Move& move);

    GameSnapshot snapshot(Use use) const;
    /// The games now belong to their puzzles in the file at `path`. `wereWritten` says whether that
    /// file holds their entries and marks.
    void noteSaved(const QString& path, const std::vector<GameSnapshot::Placed>& games,
                   bool wereWritten);

signals:
    /// The current puzzle may show another game.
    void relinked();

private:
    struct Link {
        std::optional<GameId> shown;
        std::optional<GameId> own;
        /// What the last save left of the puzzle in the file, which may be a game.
        Position saved;
    };

    ItemView puzzleAt(int index) const { return m_document.collection().puzzle(index); }
    Link linkOf(const ItemView& puzzle) const;
    /// Nothing unless the game was played on the puzzle's clues, or on a near form of them.
    std::optional<StoredGame> gameFor(const ItemView& puzzle,
                                      const std::optional<GameId>& id) const;
    bool showsUnasked(int index, const StoredGame& game) const;
    bool isOwnedByAnother(int index, const StoredGame& game) const;
    GameId newGameId() const;
    void giveTo(PuzzleId puzzle, const GameId& id);

    Document& m_document;
    ProgressStore& m_store;
    std::map<PuzzleId, Link> m_links;
};

} // namespace crosshatch::internal
