#pragma once

#include "core/board/position.h"

#include <QDir>
#include <QHash>
#include <QThreadPool>

namespace crosshatch::internal {

enum class Progress : std::uint8_t { None, Started, Finished };

Progress progressOf(const Position& position);

/// The user's entries and notes, by the clues of the puzzle. Each puzzle has a small file of its
/// own, so that running copies do not collide, and damage to one costs no other.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    static QString defaultFolder();

    explicit ProgressStore(const QString& folder = defaultFolder());

    /// Reads the disk, which another running copy may have written to.
    std::optional<Position> find(const Grid& clues);
    /// Quick enough for every row of a list.
    Progress progress(const Grid& clues);
    /// Writes in the background, at once.
    void keep(const Position& position);

signals:
    void changed();
    void failed(const QString& message);

private:
    QString pathOf(const Grid& clues) const;
    void setAside(const QString& path);

    QDir m_folder;
    /// By file name. Nothing for a file that has not been read yet.
    QHash<QString, std::optional<Progress>> m_known;
    /// What this copy has kept, which may not have reached the disk.
    QHash<QString, Position> m_unwritten;
    /// One thread, so that writes keep their order. It finishes them before it goes.
    QThreadPool m_writer;
};

} // namespace crosshatch::internal
