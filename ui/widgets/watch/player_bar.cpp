#include "ui/widgets/watch/player_bar.h"

#include "ui/paint/icons.h"
#include "ui/paint/theme.h"
#include "ui/widgets/common/card.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace crosshatch::internal {
namespace {

constexpr Setting<double> speedSetting{"playback/speed", 1};

/// The one accented control in the window.
class PlayButton : public QToolButton {
public:
    explicit PlayButton(const Playback& playback)
        : m_playback(playback)
    {
        setFixedSize(44, 44);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QColor colour = palette().color(QPalette::Active, QPalette::Highlight);
        if (hasFocus()) {
            painter.setPen(QPen(colour, 2));
            painter.drawEllipse(rect().adjusted(1, 1, -1, -1));
        }
        if (!isEnabled())
            colour = blend(palette().color(QPalette::Window), palette().color(QPalette::WindowText),
                           0.6);
        else if (underMouse())
            colour = colour.lighter(isDown() ? 90 : 112);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(rect().adjusted(3, 3, -3, -3));
        symbolIcon(m_playback.isPlaying() ? "pause" : "play", QPalette::HighlightedText)
            .paint(&painter, rect().adjusted(11, 11, -11, -11));
    }

private:
    const Playback& m_playback;
};

QToolButton* transportButton(QAction* action, QToolButton* button = new QToolButton)
{
    button->setAutoRaise(true);
    button->setIconSize({22, 22});
    return buttonOf(action, button);
}

} // namespace

PlayerBar::PlayerBar(Playback& playback, const PlaybackActions& actions, Settings& settings,
                     QWidget* parent)
    : QWidget(parent)
    , m_playback(playback)
{
    // Time runs left to right in every language.
    setLayoutDirection(Qt::LeftToRight);
    m_scrubber->setObjectName("scrubber");
    m_scrubber->setAccessibleName(tr("Step"));
    m_scrubber->setMinimumWidth(40);
    m_scrubber->setFocusPolicy(Qt::TabFocus);
    m_counter->setAlignment(Qt::AlignCenter);
    m_counter->setForegroundRole(QPalette::PlaceholderText);
    m_counter->setMinimumWidth(fontMetrics().horizontalAdvance("000 / 000"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(transportButton(actions.first));
    layout->addWidget(transportButton(actions.back));
    layout->addWidget(transportButton(actions.play, new PlayButton(playback)));
    layout->addWidget(transportButton(actions.forward));
    layout->addWidget(transportButton(actions.last));
    layout->addSpacing(6);
    layout->addWidget(m_scrubber, 1);
    layout->addWidget(m_counter);
    layout->addWidget(createSpeedBox(settings));

    connect(m_scrubber, &QSlider::valueChanged, this, &PlayerBar::scrubTo);
    connect(&playback, &Playback::stateChanged, this, &PlayerBar::refresh);
    connect(&playback, &Playback::storyboardGrew, this, &PlayerBar::refresh);
    refresh();
}

QWidget* PlayerBar::createSpeedBox(Settings& settings)
{
    auto* box = new QComboBox;
    box->setObjectName("speed");
    box->setToolTip(tr("Speed"));
    box->setAccessibleName(box->toolTip());
    box->setFocusPolicy(Qt::TabFocus);
    for (const auto& [text, speed] : {std::pair{"¼×", 0.25},
                                      {"½×", 0.5},
                                      {"1×", 1},
                                      {"2×", 2},
                                      {"4×", 4},
                                      {"8×", 8},
                                      {"16×", 16}})
        box->addItem(text, speed);
    const int stored = box->findData(settings.get(speedSetting));
    box->setCurrentIndex(stored >= 0 ? stored : box->findData(speedSetting.fallback));
    m_playback.setSpeed(box->currentData().toDouble());
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, &settings] {
        m_playback.setSpeed(box->currentData().toDouble());
        settings.set(speedSetting, box->currentData().toDouble());
    });
    return box;
}

/// Position 0 is the puzzle, then come the steps, and then the ending.
void PlayerBar::scrubTo(int position)
{
    m_playback.seek(position == 0 ? -1 : m_playback.storyboard()->sceneOfStep(position - 1));
}

void PlayerBar::refresh()
{
    const int steps = m_playback.storyboard()->stepCount();
    const int position = m_playback.scene() != nullptr ? m_playback.scene()->stepIndex + 1 : 0;
    const bool isPath = m_playback.storyboard()->isPath();
    const QSignalBlocker blocker(m_scrubber);
    m_scrubber->setRange(isPath ? 0 : 1, isPath ? steps + 1 : steps);
    m_scrubber->setValue(position);
    m_scrubber->setEnabled(steps > 0);
    m_counter->setText(steps == 0
                           ? QString()
                           : QStringLiteral("%1 / %2").arg(std::min(position, steps)).arg(steps));
}

} // namespace crosshatch::internal
