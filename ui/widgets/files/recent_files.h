#pragma once

#include "ui/model/settings/settings.h"

#include <QMenu>

namespace crosshatch::internal {

/// The files lately opened or saved, and their menu.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    RecentFiles(Settings& settings, QMenu* menu);

    /// The latest first.
    QStringList paths() const;
    void add(const QString& path);
    /// Asks for it to be opened. One that has gone is reported by that, and leaves the list.
    void choose(const QString& path);
    /// How many puzzles the file had when it was last opened or saved, or 0 if that is not known.
    int puzzleCountOf(const QString& path) const;
    void setPuzzleCount(const QString& path, int count);
    /// Where a file dialog should start.
    QString latestFolder() const;

signals:
    void chosen(const QString& path);
    void changed();

private:
    void store(const QStringList& paths);
    void rebuild();

    Settings& m_settings;
    QMenu* m_menu;
};

} // namespace crosshatch::internal
