#include "ui/widgets/watch/player_bar.h"

#include "ui/text/phrases.h"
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

PlayerBar::PlayerBar(Playback& playback, const Actions& actions)
    : m_scrubber(new ChapterSlider(playback))
{
    // Time runs left to right in every language.
    setLayoutDirection(Qt::LeftToRight);
    m_scrubber->setObjectName("scrubber");

    m_counter->setObjectName("filmTime");
    m_counter->setAlignment(Qt::AlignCenter);
    m_counter->setForegroundRole(QPalette::PlaceholderText);
    m_counter->setMinimumWidth(fontMetrics().horizontalAdvance("00:00 / 00:00"));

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
    layout->addSpacing(controlGap);
    layout->addWidget(speed);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_scrubber, &ChapterSlider::timeChanged, this, &PlayerBar::writeTime);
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

void PlayerBar::writeTime()
{
    const double all = m_scrubber->secondsInAll();
    m_counter->setText(all == 0 ? QString()
                                : Phrase::clock(qRound(m_scrubber->secondsPlayed())) + " / "
                                      + Phrase::clock(qRound(all)));
}

} // namespace crosshatch::internal
