#pragma once

#include "ui/model/game/stored_game.h"

#include <QDir>
#include <QThreadPool>

#include <map>
#include <stop_token>
#include <vector>

namespace crosshatch::internal {

/// The user's games. Each has a small file of its own, so that damage to one costs no other.
/// Nothing here ever deletes a game.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    static QString defaultFolder();
    /// For other data of the same user.
    QString pathBeside(const QString& name) const
    {
        return QDir::cleanPath(m_folder.absoluteFilePath("../" + name));
    }

    explicit ProgressStore(const QString& folder = defaultFolder());

    /// Takes in what other running copies have stored. It goes by the time of each file's last
    /// move, but reads the game `inPlay` in any case, as its timer may have run since.
    void refresh(const std::optional<GameId>& inPlay = {});

    // These answer from memory once a file has been read, and set aside one that cannot be read.
    // Lists have the latest game first.

    std::optional<StoredGame> find(const GameId& id);
    std::vector<StoredGame> gamesOf(const Grid& clues);
    std::vector<StoredGame> allGames();
    std::vector<StoredGame> unfinishedGames(std::size_t most);

    // These write the game's file in the background, at once.

    /// Makes the move in the stored game, or in `move.before` if there is none.
    void record(const GameId& id, const Move& move, const std::optional<GameHome>& home = {});
    /// These two are no moves, so the game keeps its place among the latest.
    void setHome(const GameId& id, const GameHome& home);
    void amend(const GameId& id, const Move& change) { update(id, {change}); }

signals:
    void changed();
    void failed(const QString& message);

private:
    struct Update {
        Move move;
        std::optional<GameHome> home;
        /// Nothing if it is no move.
        std::optional<QDateTime> time;

        void applyTo(StoredGame& game) const;
    };
    struct Entry {
        GameId id;
        QDateTime lastMove;
        /// Nothing until the file has been read.
        std::optional<StoredGame> game;
        /// Oldest first: those that are not known to have reached the disk.
        QList<Update> unwritten;
        qsizetype writtenCount = 0;
        /// Calls off the latest write, if that has not begun.
        std::stop_source writing;
    };
    /// By file name, which keeps the games of one puzzle together. None is ever removed.
    using Entries = std::map<QString, Entry>;

    /// Returns the cause of a failure, or nothing.
    static QString write(const QString& path, const GameId& id, const QList<Update>& updates);
    const std::optional<StoredGame>& gameIn(Entry& entry);
    std::vector<StoredGame> latestOf(Entries::iterator first, Entries::iterator end,
                                     std::size_t most, bool onlyUnfinished);
    void update(const GameId& id, const Update& update);
    void setAside(const QString& path);

    QDir m_folder;
    Entries m_entries;
    QDateTime m_latestMove;
    /// One thread, so that writes keep their order. It finishes them before it goes.
    QThreadPool m_writer;
};

} // namespace crosshatch::internal
