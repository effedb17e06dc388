#pragma once

#include "ui/model/game/game_state.h"

#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QThreadPool>

#include <deque>
#include <vector>

namespace crosshatch::internal {

enum class Progress : std::uint8_t { None, Started, Finished };

Progress progressOf(const Position& position);
/// Colours alone start a game too.
Progress progressOf(const GameState& game);

/// The user's games, by the clues of the puzzle. Each puzzle has a small file of
/// its own, so that damage to one costs no other.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    struct UnfinishedGame {
        Position position;
        QDateTime lastMove;
    };

    static QString defaultFolder();
    /// For other data of the same user.
    QString pathBeside(const QString& name) const
    {
        return QDir::cleanPath(m_folder.absoluteFilePath("../" + name));
    }

    explicit ProgressStore(const QString& folder = defaultFolder());

    /// Reads the disk, which another running copy may have written to.
    std::optional<GameState> find(const Grid& clues);
    /// Quick enough for every row of a list.
    Progress progress(const Grid& clues);
    /// Every stored game, finished and restarted ones too. Reads the disk.
    std::vector<Position> games();
    /// The latest first.
    std::vector<UnfinishedGame> unfinishedGames(std::size_t most);
    /// Makes the move in the stored game, or in `move.before` if there is none. The file is written
    /// in the background, at once.
    void record(const Move& move);

signals:
    void changed();
    void failed(const QString& message);

private:
    void setAside(const QString& path);

    QDir m_folder;
    /// By file name. Nothing for a file that has not been read yet.
    QHash<QString, std::optional<Progress>> m_known;
    struct Unwritten {
        int number;
        Move move;
    };
    /// By file name, oldest first: the moves that are not known to have reached the disk.
    QHash<QString, std::deque<Unwritten>> m_unwritten;
    int m_moveCount = 0;
    /// One thread, so that writes keep their order. It finishes them before it goes.
    QThreadPool m_writer;
};

} // namespace crosshatch::internal
