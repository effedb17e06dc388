#include "ui/model/playback/playback.h"

#include "ui/text/outcome_sentences.h"

#include <algorithm>
#include <limits>

namespace crosshatch::internal {
namespace {

constexpr int frameMilliseconds = 16;
/// From this speed on, beats are dropped rather than blurred.
constexpr double speedWithoutMotion = 8;

CellSet cellsNamedBy(const Subject& subject)
{
    return subject.cells | cellsOf(subject.houses);
}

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

void Playback::load(const Board& start, const Outcome& outcome, const WalkContext& context)
{
    m_start = start;
    m_outcome = outcome;
    m_context = context;
    followPath();
    stop();
}

void Playback::setOptions(const WalkOptions& options)
{
    if (std::exchange(m_options, options) != options)
        load(m_start, m_outcome, m_context);
}

void Playback::setPlaysOn(bool playsOn)
{
    m_playsOn = playsOn;
    if (!playsOn && m_playing && stage() == Stage::End && m_storyboard->isComplete())
        pause();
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
    if (stage() != Stage::Step)
        return {};
    const bool isMoving = !m_pointedParagraph && !m_reducedMotion && !showsOnlyStills();
    Moment shown = isMoving
                       ? m_playhead.moment()
                       : m_playhead.beats().stillOf(m_pointedParagraph.value_or(lastParagraph()));
    shown.pointedAt = m_pointedCells;
    return shown;
}

Explanation Playback::explanation() const
{
    if (m_scene >= 0)
        return m_storyboard->explanation(m_scene);
    return m_showsSolution ? OutcomeSentences::solution(m_outcome.verdict) : Explanation();
}

int Playback::lastParagraph() const
{
    if (stage() != Stage::Step)
        return std::numeric_limits<int>::max();
    return showsOnlyStills() ? m_playhead.beats().last() : m_playhead.beat();
}

std::optional<int> Playback::litParagraph() const
{
    const int paragraph = m_pointedParagraph.value_or(lastParagraph());
    const bool tellsLink = paragraph > 0 && paragraph < m_playhead.beats().last();
    return m_playhead.beats().isChain() && tellsLink ? std::optional(paragraph) : std::nullopt;
}

QString Playback::narration() const
{
    const Explanation words = explanation();
    const QString title = words.title + ". ";
    const bool isAsking = m_holdsAtQuestion && lastParagraph() == 0;
    if (!isAsking && (!goesBySentence() || m_isShownWhole || showsOnlyStills()))
        return title + words.paragraph().text();
    return (lastParagraph() == 0 ? title : QString()) + words.paragraphs()[lastParagraph()].text();
}

void Playback::play()
{
    if (stage() == Stage::Step) {
        m_playhead.play();
        setPlaying(true);
    } else if (stage() == Stage::End && (m_playsOn || !m_storyboard->isComplete())) {
        playFrom(m_scene);
    } else {
        playFrom(neighbour(-1, +1));
    }
}

void Playback::pause()
{
    if (m_scene < 0)
        return;
    if (stage() == Stage::Step)
        m_playhead.holdAt(lastParagraph());
    m_awaitedStep.reset();
    setPlaying(false);
}

void Playback::stop()
{
    seek(-1);
}

void Playback::stepForward()
{
    const Beats& beats = m_playhead.beats();
    const bool isWithin = stage() == Stage::Step && lastParagraph() < beats.last();
    if (isWithin && goesBySentence())
        stepToBeat(lastParagraph() + 1);
    else if (isWithin && (m_playhead.isHeld() || m_holdsAtQuestion))
        stepToBeat(beats.last());
    else if (stage() == Stage::Step && neighbour(m_scene, +1) == m_scene)
        seek(m_scene);
    else
        enter(neighbour(m_scene, +1), Entry::AtFirstLink);
}

void Playback::stepBack()
{
    if (goesBySentence() && lastParagraph() > 0)
        stepToBeat(lastParagraph() - 1);
    else
        seek(m_showsSolution ? m_sceneBeforeSolution : neighbour(m_scene, -1));
}

void Playback::skipForward()
{
    const int lastOfStep =
        stage() == Stage::Step ? m_storyboard->sceneOfStep(scene()->stepIndex + 1) - 1 : m_scene;
    seek(neighbour(lastOfStep, +1));
}

void Playback::skipBack()
{
    const auto startOfStep = [this](int sceneIndex) {
        return sceneIndex < 0
                   ? sceneIndex
                   : m_storyboard->sceneOfStep(m_storyboard->scene(sceneIndex).stepIndex);
    };
    seek(m_showsSolution ? m_sceneBeforeSolution
                         : startOfStep(neighbour(startOfStep(m_scene), -1)));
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
    present(std::make_shared<const Storyboard>(board, Walkthrough(), m_options,
                                               Storyboard::Kind::Choices));
    m_choicesJob.findChoices(board, stepsTaken(), m_options, {m_context.cluesOutcome});
}

void Playback::present(const SharedStoryboard& choices)
{
    if (m_storyboard->isPath())
        m_sceneOnPath = m_scene;
    replaceStoryboard(choices);
    enter(choices->sceneOfStep(0), m_stepsBySentence ? Entry::AtFirstLink : Entry::Still);
}

void Playback::showPath()
{
    if (m_storyboard->isPath())
        return;
    replaceStoryboard(m_path);
    seek(m_sceneOnPath);
}

void Playback::takeChoice()
{
    if (m_storyboard->isPath() || stage() != Stage::Step)
        return;
    std::vector<Step> taken = stepsTaken();
    const auto kept = static_cast<int>(taken.size());
    taken.push_back(m_storyboard->walk().steps[scene()->stepIndex]);
    m_chosenPaths.choose(m_start, std::move(taken));
    followPath();
    playFrom(m_path->sceneOfStep(kept));
}

bool Playback::followsChosenPath() const
{
    return !m_chosenPaths.stepsFrom(m_start, m_options.techniques).empty();
}

void Playback::forgetChosenPath()
{
    m_chosenPaths.forget(m_start);
    load(m_start, m_outcome, m_context);
}

void Playback::pointAt(std::optional<int> paragraph, const Subject& name)
{
    m_pointedParagraph = m_playhead.beats().isChain() ? paragraph : std::nullopt;
    m_pointedCells = cellsNamedBy(name);
    // A link lights itself. Any other paragraph lights all that it names.
    if (stage() == Stage::Step && paragraph && m_pointedCells.empty() && !litParagraph())
        m_pointedCells = cellsNamedBy(explanation().paragraphs()[*paragraph].subject());
    emit momentChanged();
}

void Playback::advance(double seconds)
{
    if (!m_clock.isActive())
        return;
    const Moment before = moment();
    const int paragraph = lastParagraph();
    m_playhead.advance(seconds * m_speed);
    if (m_playhead.isOver()) {
        if (neighbour(m_scene, +1) == m_scene)
            pause();
        else
            playFrom(neighbour(m_scene, +1));
        return;
    }
    if (m_playhead.isHeld())
        m_clock.stop();
    if (lastParagraph() != paragraph)
        enterBeat();
    else if (moment() != before)
        emit momentChanged();
}

void Playback::followPath()
{
    std::vector<Step> taken = m_chosenPaths.stepsFrom(m_start, m_options.techniques);
    m_path = std::make_shared<const Storyboard>(m_start, Walkthrough{taken}, m_options);
    m_pathJob.findPath(m_start, std::move(taken), m_options, m_context);
    replaceStoryboard(m_path);
}

std::vector<Step> Playback::stepsTaken() const
{
    const int count = m_sceneOnPath < 0 ? 0 : m_path->scene(m_sceneOnPath).stepIndex;
    return {m_path->walk().steps.begin(), m_path->walk().steps.begin() + count};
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
    enter(neighbour(m_scene - 1, +1), m_playing ? Entry::Playing : Entry::AtFirstLink);
}

void Playback::replaceStoryboard(const SharedStoryboard& storyboard)
{
    m_choicesJob.cancel();
    m_clock.stop();
    m_storyboard = storyboard;
    m_scene = -1;
    m_playhead = {};
    emit storyboardReplaced();
}

void Playback::enter(int sceneIndex, Entry entry)
{
    if (sceneIndex < 0 && !m_storyboard->isPath())
        replaceStoryboard(m_path);
    m_scene = sceneIndex;
    m_showsSolution = false;
    m_awaitedStep.reset();
    m_pointedParagraph.reset();
    m_pointedCells = {};
    m_isShownWhole = entry == Entry::Still || entry == Entry::BuildingUp;

    m_playhead = stage() == Stage::Step ? Playhead({*scene(), explanation()}) : Playhead();
    const Beats& beats = m_playhead.beats();
    if (entry == Entry::Playing && m_holdsAtQuestion && stage() == Stage::Step)
        entry = Entry::AtFirstLink;
    const bool startsAtQuestion =
        entry == Entry::AtFirstLink && (goesBySentence() || m_holdsAtQuestion);
    const int target = startsAtQuestion ? 0 : beats.last();
    if (entry == Entry::Still || (entry != Entry::Playing && m_reducedMotion))
        m_playhead.holdAt(target);
    else if (entry != Entry::Playing)
        m_playhead.hurryTo(target);

    const bool hasEnded = stage() == Stage::End && m_storyboard->isComplete();
    setPlaying(entry == Entry::Playing && (m_playsOn || !hasEnded));
    if (entry == Entry::Playing && hasEnded)
        emit playedToEnd();
}

void Playback::stepToBeat(int beat)
{
    if (m_playing)
        pause();
    const bool goesOn = beat > m_playhead.beat() && !m_reducedMotion;
    m_playhead.holdAt(goesOn ? m_playhead.beat() : beat);
    m_playhead.hurryTo(beat);
    m_playhead.advance(0);
    m_isShownWhole = false;
    runClock();
    enterBeat();
}

void Playback::setPlaying(bool playing)
{
    m_playing = playing;
    runClock();
    emit stateChanged();
}

void Playback::runClock()
{
    m_sinceTick.start();
    if (stage() == Stage::Step && !m_playhead.isHeld())
        m_clock.start();
    else
        m_clock.stop();
}

void Playback::enterBeat()
{
    if (!goesBySentence() && !m_holdsAtQuestion) {
        emit momentChanged();
        return;
    }
    // A mouse that rests on an earlier sentence must not hide the new link.
    pointAt(std::nullopt, {});
    emit linkChanged();
}

int Playback::neighbour(int sceneIndex, int direction) const
{
    const int end = m_storyboard->endScene();
    if (!m_storyboard->isPath())
        return std::clamp(sceneIndex + direction, 0, std::max(0, end - 1));
    const auto skipped = [this](const Scene& scene) {
        return m_skipsSingles && scene.parent < 0 && isSingle(scene.opens->technique);
    };
    int index = sceneIndex + direction;
    while (index >= 0 && index < end && skipped(m_storyboard->scene(index)))
        index += direction;
    return std::clamp(index, -1, end);
}

bool Playback::showsOnlyStills() const
{
    if (m_holdsAtQuestion && m_playhead.beat() == 0)
        return false;
    return (m_playing && m_speed >= speedWithoutMotion) || (m_reducedMotion && !goesBySentence());
}

} // namespace crosshatch::internal
