#include "ui/widgets/solve/game_timer.h"

#include "ui/text/phrases.h"

#include <QAction>
#include <QGuiApplication>
#include <QWindow>

namespace crosshatch::internal {
GameTimer::GameTimer(Workbench& bench, const QAction* showTimer, QWidget* parent)
    : QLabel(parent)
    , m_bench(bench)
    , m_showTimer(showTimer)
{
    setObjectName("gameTimer");
    setAccessibleDescription(tr("Time spent on this puzzle"));
    setForegroundRole(QPalette::PlaceholderText);
    setHidden(!showTimer->isChecked());
    m_ticks->setInterval(1000);
    m_ticks->setTimerType(Qt::PreciseTimer);

    connect(m_ticks, &QTimer::timeout, this, [this] {
        m_bench.game().countSecond();
        refresh();
    });
    connect(showTimer, &QAction::toggled, this, &QWidget::setVisible);
    connect(showTimer, &QAction::toggled, this, &GameTimer::refresh);
    connect(&bench, &Workbench::changed, this, &GameTimer::refresh);
    // Both are queued, so that the window knows by then whether it is active.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &GameTimer::refresh,
            Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, &GameTimer::refresh, Qt::QueuedConnection);
}

void GameTimer::refresh()
{
    Game& game = m_bench.game();
    setText(Phrase::clock(game.state().seconds));
    const bool runs = m_showTimer->isChecked() && m_bench.mode() == Mode::Solve
                      && game.progress() != Progress::Finished && isActiveWindow();
    if (runs && !m_ticks->isActive()) {
        m_ticks->start();
    } else if (!runs) {
        m_ticks->stop();
        game.storeTime();
    }
}

} // namespace crosshatch::internal
