#include "ui/widgets/window/floating_controls.h"

#include "ui/widgets/common/controls.h"
#include "ui/widgets/watch/player_bar.h"

#include <QApplication>
#include <QWindow>

namespace crosshatch::internal {
namespace {

QWidget* controlsForPresenting(Workbench& bench, const Actions& actions)
{
    QToolButton* leave =
        iconButton("leavePresenting", "close", FloatingControls::tr("Stop presenting (Escape)"));
    // Queued, since leaving deletes this very button.
    QObject::connect(leave, &QToolButton::clicked, actions.present, &QAction::trigger,
                     Qt::QueuedConnection);
    auto* controls = new QWidget;
    controls->setLayout(
        rowOf({buttonOf(actions.previousPuzzle, Emphasis::Flat), new PlayerBar(bench, actions),
               buttonOf(actions.nextPuzzle, Emphasis::Flat), leave}));
    return controls;
}

} // namespace

FloatingControls::FloatingControls(Workbench& bench, const Actions& actions, QWidget& corner)
    : Card(controlsForPresenting(bench, actions), corner.window())
    , m_corner(corner)
{
    setWanted(false);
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
    const QRect panel(m_corner.mapTo(window(), QPoint()), m_corner.size());
    const int height = sizeHint().height();
    setGeometry(panel.x() + cardGap, panel.bottom() - cardGap - height, panel.width() - 2 * cardGap,
                height);
    raise();
    setWanted(true);
    m_rest.start();
}

} // namespace crosshatch::internal
