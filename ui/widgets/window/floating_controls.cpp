#include "ui/widgets/window/floating_controls.h"

#include "ui/widgets/common/controls.h"
#include "ui/widgets/watch/player_bar.h"

#include <QApplication>
#include <QStyle>
#include <QWindow>

namespace crosshatch::internal {

FloatingControls::FloatingControls(Workbench& bench, const Actions& actions, QWidget& corner)
    : Card(new QWidget, corner.window())
    , m_bench(bench)
    , m_corner(corner)
    , m_player(new PlayerBar(bench.playback(), actions))
{
    setWanted(false);
    QToolButton* leave = iconButton("leavePresenting", "close", tr("Stop presenting (Escape)"));
    // Queued, since leaving deletes this very button.
    connect(leave, &QToolButton::clicked, actions.present, &QAction::trigger, Qt::QueuedConnection);
    content()->setLayout(rowOf({buttonOf(actions.previousPuzzle, Emphasis::Flat), m_player,
                                buttonOf(actions.nextPuzzle, Emphasis::Flat), leave}));

    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::seconds(3));
    connect(&m_rest, &QTimer::timeout, this, [this] {
        underMouse() || QApplication::activePopupWidget() != nullptr ? m_rest.start()
                                                                     : setWanted(false);
    });
    // A widget hears of the mouse only while a button is down, but its window always does.
    window()->windowHandle()->installEventFilter(this);
}

bool FloatingControls::eventFilter(QObject* watched, QEvent* event)
{
    if (!watched->isWindowType())
        return Card::eventFilter(watched, event);
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::TouchBegin)
        appear();
    return false;
}

void FloatingControls::appear()
{
    // A game has no player, and its own controls are at the panel's foot.
    const bool plays = tabOf(m_bench.mode()) == Mode::Watch;
    m_player->setVisible(plays);
    const QRect panel(m_corner.mapTo(window(), QPoint()), m_corner.size());
    const int width = plays ? panel.width() : content()->layout()->sizeHint().width() + cardGap;
    setGeometry(QStyle::alignedRect(layoutDirection(),
                                    Qt::AlignTrailing | (plays ? Qt::AlignBottom : Qt::AlignTop),
                                    {width, sizeHint().height()}, panel));
    raise();
    setWanted(true);
    m_rest.start();
}

} // namespace crosshatch::internal
