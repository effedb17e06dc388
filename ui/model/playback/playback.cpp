#include "ui/model/playback/playback.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr int frameMilliseconds = 16;

} // namespace

Playback::Playback(QObject* parent)
    : QObject(parent)
{
    m_clock.setInterval(frameMilliseconds);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this,
            [this] { advance(static_cast<double>(m_sinceTick.restart()) / 1000); });
    connect(&m_job, &StoryboardJob::progressed, this, &Playback::extend);
    load(m_start);
}

void Playback::load(const Board& start)
{
    m_start = start;
    m_outcome = solveExactly(start.grid());
    m_storyboard = std::make_shared<const Storyboard>(start, Walkthrough(), m_options);
    m_job.start(start, m_options);
    m_scene = -1;
    emit storyboardReplaced();
    stop();
}

void Playback::setOptions(const WalkOptions& options)
{
    if (std::exchange(m_options, options) != options)
        load(m_start);
}

Playback::Stage Playback::stage() const
{
    if (m_scene < 0)
        return m_showsSolution ? Stage::Solution : Stage::Idle;
    return m_scene == m_storyboard->endScene() ? Stage::End : Stage::Step;
}

const Scene* Playback::scene() const
{
    return m_scene < 0 ? nullptr : &m_storyboard->scene(m_scene);
}

Moment Playback::moment() const
{
    if (!m_clock.isActive() || m_reducedMotion)
        return {};
    return Beats(*scene()).momentAt(m_phase, m_speed);
}

void Playback::play()
{
    const bool finished = stage() == Stage::End && m_storyboard->isComplete();
    if (finished)
        m_scene = -1;
    if (m_scene < 0)
        enter(neighbour(+1), 0, true);
    else
        enter(m_scene, m_phase, true);
}

void Playback::pause()
{
    if (m_scene >= 0)
        seek(m_scene);
}

void Playback::stop()
{
    enter(-1, 0, false);
}

void Playback::stepForward()
{
    enter(neighbour(+1), 0, false);
}

void Playback::stepBack()
{
    seek(m_showsSolution ? m_sceneBeforeSolution : neighbour(-1));
}

void Playback::seek(int sceneIndex)
{
    enter(sceneIndex, stillPhaseOf(sceneIndex), false);
}

void Playback::seekEnd()
{
    seek(m_storyboard->endScene());
    m_awaitsEnd = true;
}

void Playback::setShowsSolution(bool shows)
{
    if (shows == m_showsSolution || m_outcome.verdict == Verdict::None)
        return;
    if (shows)
        showSolution(m_outcome.solution);
    else
        seek(m_sceneBeforeSolution);
}

void Playback::showSolution(const Grid& solution)
{
    if (!m_showsSolution) {
        m_sceneBeforeSolution = m_scene;
        stop();
    }
    m_shownSolution = solution;
    m_showsSolution = true;
    emit stateChanged();
}

void Playback::advance(double seconds)
{
    if (!m_clock.isActive())
        return;
    const Moment before = moment();
    m_phase += seconds * m_speed / Beats(*scene()).seconds();
    if (m_playing && m_phase >= 1) {
        enter(neighbour(+1), 0, true);
        return;
    }
    if (!m_playing && m_phase >= stillPhaseOf(m_scene)) {
        m_phase = stillPhaseOf(m_scene);
        m_clock.stop();
    }
    if (moment() != before)
        emit momentChanged();
}

void Playback::extend(const SharedStoryboard& storyboard)
{
    const bool waiting = stage() == Stage::End;
    m_storyboard = storyboard;
    emit storyboardGrew();
    if (!waiting)
        return;
    if (m_awaitsEnd) {
        seekEnd();
        return;
    }
    // The scene that stood for "not known yet" is now the first of the new ones.
    --m_scene;
    enter(neighbour(+1), 0, m_playing);
}

void Playback::enter(int sceneIndex, double phase, bool playing)
{
    m_scene = sceneIndex;
    m_phase = phase;
    m_showsSolution = false;
    m_awaitsEnd = false;
    m_playing = playing && (stage() == Stage::Step || !m_storyboard->isComplete());
    if (stage() == Stage::Step && (m_playing || phase < stillPhaseOf(sceneIndex))) {
        m_sinceTick.start();
        m_clock.start();
    } else {
        m_clock.stop();
    }
    emit stateChanged();
}

int Playback::neighbour(int direction) const
{
    const int end = m_storyboard->endScene();
    const auto skipped = [this](const Scene& scene) {
        return m_skipsSingles && scene.parent < 0 && isSingle(scene.step->technique);
    };
    int index = m_scene + direction;
    while (index >= 0 && index < end && skipped(m_storyboard->scene(index)))
        index += direction;
    return std::clamp(index, -1, end);
}

double Playback::stillPhaseOf(int sceneIndex) const
{
    return sceneIndex < 0 ? 0 : Beats(m_storyboard->scene(sceneIndex)).stillPhase();
}

} // namespace crosshatch::internal
