#pragma once

#include "ui/widgets/common/actions.h"
#include "ui/widgets/files/recent_files.h"
#include "ui/widgets/start/unfinished_games.h"

#include <QVBoxLayout>
#include <QWidget>

namespace crosshatch::internal {

/// The first screen's other ways to begin: an example, a new game, the course, the latest
/// unfinished game, and the recent files.
class WaysIn : public QWidget {
    Q_OBJECT

public:
    WaysIn(const Actions& actions, UnfinishedGames& games, RecentFiles& recent, QWidget* parent);

    /// Looks the game and the files up again.
    void refresh();

private:
    QWidget* createGameRow(const StoredGame& game);
    QWidget* createFileRow(const QString& path);

    UnfinishedGames& m_games;
    RecentFiles& m_recent;
    QWidget* m_example;
    QVBoxLayout* m_column = new QVBoxLayout(this);
    /// Holds the rows of the game and the files.
    QWidget* m_history = nullptr;
};

} // namespace crosshatch::internal
