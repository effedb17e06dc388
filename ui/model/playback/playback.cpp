#include "ui/model/playback/playback.h"

#include "ui/text/outcome_sentences.h"

#include <algorithm>
#include <limits>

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
    connect(&m_pathJob, &StoryboardJob::progressed, this, &Playback::extendPath);
    connect(&m_choicesJob, &StoryboardJob::progressed, this, &Playback::present);
    load(m_start, m_outcome);
}

void Playback::load(const Board& start, const Outcome& outcome, std::optional<Candidate> lastPlaced)
{
    m_start = start;
    m_outcome = outcome;
    m_path = std::make_shared<const Storyboard>(start, Walkthrough(), m_options);
    m_pathJob.findPath(start, m_options, {outcome, lastPlaced});
    replaceStoryboard(m_path);
    stop();
}

void Playback::setOptions(const WalkOptions& options)
{
    if (std::exchange(m_options, options) != options)
        load(m_start, m_outcome);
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

Explanation Playback::explanation() const
{
    if (m_scene >= 0)
        return m_storyboard->explanation(m_scene);
    return m_showsSolution ? OutcomeSentences::solution(m_outcome.verdict) : Explanation();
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
    buildUp(neighbour(+1));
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
    showPath();
    seek(m_storyboard->endScene());
    m_awaitedStep = std::numeric_limits<int>::max();
}

void Playback::playFromStep(int stepIndex)
{
    playFrom(m_storyboard->sceneOfStep(std::min(stepIndex, m_storyboard->stepCount())));
    m_awaitedStep = stepIndex;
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
        showPath();
        m_sceneBeforeSolution = m_scene;
        stop();
    }
    m_shownSolution = solution;
    m_showsSolution = true;
    emit stateChanged();
}

void Playback::showChoices()
{
    if (!m_storyboard->isPath())
        return;
    // Inside a net, the position is the one that the net starts from.
    const Board board =
        m_scene < 0 ? m_start : m_path->scene(m_path->sceneOfStep(scene()->stepIndex)).board;
    m_sceneOnPath = m_scene;
    present(std::make_shared<const Storyboard>(board, Walkthrough(), m_options,
                                               Storyboard::Kind::Choices));
    m_choicesJob.findChoices(board, m_options, {m_outcome});
}

void Playback::present(const SharedStoryboard& choices)
{
    replaceStoryboard(choices);
    seek(choices->sceneOfStep(0));
}

void Playback::showPath()
{
    if (m_storyboard->isPath())
        return;
    replaceStoryboard(m_path);
    seek(m_sceneOnPath);
}

void Playback::advance(double seconds)
{
    if (!m_clock.isActive())
        return;
    const Moment before = moment();
    m_phase += seconds * m_speed / Beats(*scene()).seconds();
    if (m_playing && m_phase >= 1) {
        if (neighbour(+1) == m_scene)
            pause();
        else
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

void Playback::extendPath(const SharedStoryboard& path)
{
    m_path = path;
    if (!m_storyboard->isPath())
        return;
    const bool waiting = stage() == Stage::End;
    m_storyboard = path;
    emit storyboardGrew();
    if (!waiting)
        return;
    if (m_awaitedStep) {
        m_playing ? playFromStep(*m_awaitedStep) : seekEnd();
        return;
    }
    // The scene that stood for "not known yet" is now the first of the new ones.
    --m_scene;
    enter(neighbour(+1), 0, m_playing);
}

void Playback::replaceStoryboard(const SharedStoryboard& storyboard)
{
    m_choicesJob.cancel();
    m_clock.stop();
    m_storyboard = storyboard;
    m_scene = -1;
    emit storyboardReplaced();
}

void Playback::enter(int sceneIndex, double phase, bool playing)
{
    if (sceneIndex < 0 && !m_storyboard->isPath())
        replaceStoryboard(m_path);
    m_scene = sceneIndex;
    m_phase = phase;
    m_showsSolution = false;
    m_awaitedStep.reset();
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
    if (!m_storyboard->isPath())
        return std::clamp(m_scene + direction, 0, std::max(0, end - 1));
    const auto skipped = [this](const Scene& scene) {
        return m_skipsSingles && scene.parent < 0 && isSingle(scene.opens->technique);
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
