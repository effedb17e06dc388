#include "ui/widgets/watch/chapter_slider.h"

#include "ui/text/chapter_text.h"
#include "ui/widgets/look/look.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace crosshatch::internal {
namespace {

constexpr double knobRadius = 6.5;
constexpr double heightOfSingles = 4;
constexpr double heightOfHarder = 10;
constexpr double heightOfKey = 18;
/// A chapter opens into its steps only where each has this many pixels.
constexpr double leastWidthOfStep = 3;

} // namespace

ChapterSlider::ChapterSlider(Playback& playback)
    : QSlider(Qt::Horizontal)
    , m_playback(playback)
{
    setAccessibleName(tr("Step"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_Hover);
    setMinimumHeight(static_cast<int>(heightOfKey) + 2 * controlGap);
    m_ticks.setInterval(std::chrono::milliseconds(200));
    connect(&m_ticks, &QTimer::timeout, this, &ChapterSlider::follow);
    connect(this, &QSlider::valueChanged, this, [this](int position) {
        m_playback.seek(position == 0 ? Playback::startingPosition
                                      : m_playback.storyboard()->sceneOfStep(position - 1));
    });
    connect(&playback, &Playback::storyboardReplaced, this, [this] { m_timed.reset(); });
    for (auto signal :
         {&Playback::storyboardReplaced, &Playback::storyboardGrew, &Playback::timingChanged})
        connect(&playback, signal, this, &ChapterSlider::retime);
    connect(&playback, &Playback::stateChanged, this, &ChapterSlider::follow);
    connect(&playback, &Playback::momentChanged, this, [this] {
        if (!m_ticks.isActive())
            follow();
    });
}

double ChapterSlider::secondsPlayed() const
{
    return m_timed ? now() / m_playback.manner().speed : 0;
}

double ChapterSlider::secondsInAll() const
{
    // Choices are not watched one after another.
    const bool isFilm = !m_playback.storyboard()->isChoices();
    return m_timed && isFilm ? m_timetable.back() / m_playback.manner().speed : 0;
}

bool ChapterSlider::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        retime();
    if (event->type() != QEvent::ToolTip || !m_timed)
        return QSlider::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), describe(stepAt(help->x())), this,
                       QRect(help->pos(), QSize(1, 1)));
    return true;
}

void ChapterSlider::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    if (hasFocus())
        paintRow(painter, rect(), theme, false, true);
    if (!m_timed || m_timetable.back() == 0)
        return;
    const int pointed = underMouse() ? stepAt(mapFromGlobal(QCursor::pos()).x()) : -1;
    for (const PathChapter& chapter : m_timed->chapters()) {
        paintSteps(painter, chapter.first, chapter.firstSingle, true);
        paintSteps(painter, chapter.firstSingle, chapter.end, chapter.contains(pointed));
    }
    if (!m_timed->isPath())
        paintSteps(painter, 0, m_timed->stepCount(), true);
    const QPointF radii(knobRadius, knobRadius);
    const QPointF knob(xOf(now()), height() / 2.0);
    paintBox(painter, QRectF(knob - radii, knob + radii), theme.paper, theme.ink(Ink::Focus),
             knobRadius, 2.5);
}

void ChapterSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (m_timed && event->buttons() == Qt::LeftButton)
        setValue(stepAt(event->position().x()) + 1);
    update();
}

void ChapterSlider::retime()
{
    m_timing.cancel();
    follow();
    const SharedStoryboard& storyboard = m_playback.storyboard();
    const Pace& pace = m_playback.manner().pace;
    if (!isVisible() || (m_timed == storyboard && m_timedPace == pace))
        return;
    m_timing.start([this, storyboard, pace](const Job& job) {
        job.post(
            [this, storyboard, pace, timetable = timetableOf(*storyboard, pace, job.stopToken())] {
                m_timed = storyboard;
                m_timedPace = pace;
                m_timetable = timetable;
                follow();
            });
    });
}

void ChapterSlider::follow()
{
    const Storyboard& storyboard = *m_playback.storyboard();
    {
        const QSignalBlocker blocker(this);
        setRange(storyboard.isWholePath() ? 0 : 1,
                 storyboard.stepCount() + (storyboard.isPath() ? 1 : 0));
        setValue(m_playback.scene() != nullptr ? m_playback.scene()->stepIndex + 1 : 0);
    }
    if (m_playback.isPlaying() != m_ticks.isActive())
        m_playback.isPlaying() ? m_ticks.start() : m_ticks.stop();
    update();
    emit timeChanged();
}

double ChapterSlider::now() const
{
    const int scene = m_playback.sceneIndex();
    if (scene == Playback::startingPosition)
        return 0;
    return scene >= m_timed->endScene()
               ? m_timetable.back()
               : std::lerp(m_timetable[scene], m_timetable[scene + 1], m_playback.progress());
}

double ChapterSlider::xOf(double second) const
{
    return knobRadius + (width() - 2 * knobRadius) * second / std::max(1.0, m_timetable.back());
}

int ChapterSlider::stepAt(double x) const
{
    int step = -1;
    while (step < m_timed->stepCount() && xOfStep(step + 1) <= x)
        ++step;
    return step;
}

QString ChapterSlider::describe(int step) const
{
    if (step < 0 || step == m_timed->stepCount())
        return {};
    const QString name = m_timed->explanation(m_timed->sceneOfStep(step + 1) - 1).title;
    return tr("Step %1: %2").arg(step + 1).arg(name)
           + (m_timed->keyStep() == step ? " · " + ChapterText::keyStepLabel() : QString());
}

void ChapterSlider::paintSteps(QPainter& painter, int first, int end, bool isOpen)
{
    const Theme theme = Theme::of(palette());
    const bool hasGaps =
        isOpen && xOfStep(end) - xOfStep(first) >= leastWidthOfStep * (end - first);
    for (int step = first, next = first; step < end; step = next) {
        const bool isKey = m_timed->keyStep() == step;
        ++next;
        while (!hasGaps && !isKey && next < end && m_timed->keyStep() != next)
            ++next;
        const bool isEasy = isSingle(m_timed->walk().steps[step].technique);
        const double thickness = isKey ? heightOfKey : isEasy ? heightOfSingles : heightOfHarder;
        const double length =
            std::max(xOfStep(next) - xOfStep(step) - 1, isKey ? leastWidthOfStep : 0);
        paintBox(painter, QRectF(xOfStep(step), (height() - thickness) / 2, length, thickness),
                 isKey    ? theme.ink(Ink::Extra)
                 : isEasy ? theme.edge()
                          : theme.vivid(Ink::Witness),
                 Qt::transparent, 2);
    }
}

} // namespace crosshatch::internal
