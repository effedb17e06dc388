#include "ui/widgets/watch/player_bar.h"

#include "ui/widgets/common/controls.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace crosshatch::internal {
namespace {

constexpr int usableScrubberWidth = 130;

QToolButton* transportButton(QAction* action)
{
    nameKeyInToolTip(action);
    return buttonOf(action, Emphasis::Flat);
}

} // namespace

PlayerBar::PlayerBar(Workbench& bench, const Actions& actions)
    : m_bench(bench)
    , m_playback(bench.playback())
{
    // Time runs left to right in every language.
    setLayoutDirection(Qt::LeftToRight);
    m_scrubber->setObjectName("scrubber");
    m_scrubber->setAccessibleName(tr("Step"));
    m_scrubber->setFocusPolicy(Qt::TabFocus);
    m_counter->setObjectName("stepCounter");
    m_counter->setAlignment(Qt::AlignCenter);
    m_counter->setForegroundRole(QPalette::PlaceholderText);
    m_counter->setMinimumWidth(fontMetrics().horizontalAdvance("000 / 000"));

    QWidget* play = buttonOf(actions.play, Emphasis::Primary);
    play->setFixedSize(playButtonSide, playButtonSide);
    QWidget* first = transportButton(actions.first);
    QWidget* last = transportButton(actions.last);
    QToolButton* speed = buttonOf(actions.speedMenu->menuAction());
    speed->setObjectName("speed");
    speed->setAccessibleName(actions.speedMenu->title());
    speed->setPopupMode(QToolButton::InstantPopup);
    speed->setFixedWidth(fontMetrics().horizontalAdvance("32×") + 2 * textPadding);
    m_dispensable = {{first, last}, {m_counter}};

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(first);
    layout->addWidget(transportButton(actions.stepBack));
    layout->addWidget(play);
    layout->addWidget(transportButton(actions.stepForward));
    layout->addWidget(last);
    layout->addSpacing(controlGap);
    layout->addWidget(m_scrubber, 1);
    layout->addSpacing(controlGap);
    layout->addWidget(m_counter);
    layout->addWidget(speed);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_scrubber, &QSlider::valueChanged, this, &PlayerBar::scrubTo);
    connect(&bench, &Workbench::changed, this, &PlayerBar::refresh);
    connect(&m_playback, &Playback::storyboardGrew, this, &PlayerBar::refresh);
    refresh();
}

void PlayerBar::resizeEvent(QResizeEvent* /*event*/)
{
    const auto widthOf = [](const QWidget* widget) {
        return std::clamp(widget->sizeHint().width(), widget->minimumWidth(),
                          widget->maximumWidth());
    };
    int spare = width() - usableScrubberWidth;
    for (const QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        spare -= part == m_scrubber ? 0 : widthOf(part);
    for (const QList<QWidget*>& group : std::as_const(m_dispensable)) {
        const bool stays = spare >= 0;
        for (QWidget* part : group) {
            part->setVisible(stays);
            spare += stays ? 0 : widthOf(part);
        }
    }
}

/// Position 0 is the puzzle, then come the steps, and then the ending.
void PlayerBar::scrubTo(int position)
{
    m_playback.seek(position == 0 ? -1 : m_playback.storyboard()->sceneOfStep(position - 1));
}

void PlayerBar::refresh()
{
    // In a game, the count of steps would betray a wrong digit.
    const int steps =
        tabOf(m_bench.mode()) == Mode::Watch ? m_playback.storyboard()->stepCount() : 0;
    const int position = m_playback.scene() != nullptr ? m_playback.scene()->stepIndex + 1 : 0;
    const bool isPath = m_playback.storyboard()->isPath();
    const QSignalBlocker blocker(m_scrubber);
    m_scrubber->setRange(isPath ? 0 : 1, isPath ? steps + 1 : steps);
    m_scrubber->setValue(steps > 0 ? position : 0);
    m_scrubber->setEnabled(steps > 0);
    m_counter->setText(steps == 0
                           ? QString()
                           : QStringLiteral("%1 / %2").arg(std::min(position, steps)).arg(steps));
}

} // namespace crosshatch::internal
