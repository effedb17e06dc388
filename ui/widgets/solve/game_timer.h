#pragma once

#include "ui/model/workbench/workbench.h"

#include <QLabel>
#include <QTimer>

namespace crosshatch::internal {

/// Shows the time spent on the game. It runs only while it is switched on, the game is unfinished
/// and in Solve, and its window is the active one.
class GameTimer : public QLabel {
    Q_OBJECT

public:
    GameTimer(Workbench& bench, const QAction* showTimer, QWidget* parent = nullptr);

private:
    void refresh();

    Workbench& m_bench;
    const QAction* m_showTimer;
    QTimer* m_ticks = new QTimer(this);
};

} // namespace crosshatch::internal
