#include "ui/model/playback/storyboard.h"

#include "core/techniques/singles.h"
#include "ui/text/chapter_text.h"
#include "ui/text/net_sentences.h"
#include "ui/text/outcome_sentences.h"

#include <algorithm>
#include <set>

namespace crosshatch::internal {
namespace {

/// The run of singles that fills the grid quickens, once the film has had this many steps.
constexpr int stepsBeforeQuickening = 24;

bool restsOnCandidates(const Scene& scene)
{
    if (scene.step == nullptr)
        return scene.branch != nullptr;
    const bool seenOnTheBoard =
        isSingle(scene.step->technique) || scene.step->technique == Technique::Contradiction;
    return !seenOnTheBoard || !mergedMarks(*scene.step, Role::RemovedEarlier).cells.empty();
}

/// A single that needs an earlier removal is of that kind as well as of its own.
enum class SingleKind : std::uint8_t { LastCell, Hidden, Naked, AfterRemoval };

SingleKind kindOfSingle(const Step& single)
{
    if (single.technique == Technique::NakedSingle)
        return SingleKind::Naked;
    return single.difficulty == lastCellDifficulty ? SingleKind::LastCell : SingleKind::Hidden;
}

} // namespace

Step assumptionAsStep(const Branch& branch)
{
    return branch.holds ? Step{.placed = branch.assumed} : Step{.removed = {branch.assumed}};
}

Storyboard::Storyboard(const Board& start, Walkthrough walk, const WalkOptions& options, Kind kind,
                       ChoiceNotes notes, std::vector<ReplayedMove> moves)
    : m_walk(std::move(walk))
    , m_options(options)
    , m_kind(kind)
    , m_notes(std::move(notes))
    , m_moves(std::move(moves))
{
    Scene next{.board = start};
    for (const Step& step : m_walk.steps) {
        next.number = QString::number(next.stepIndex + 1);
        if (isReplay()) {
            next.replayed = &m_moves[next.stepIndex];
            next.board = next.replayed->board;
        }
        m_stepScenes.push_back(addStep(step, next));
        if (isPath())
            applyStep(step, next.board);
        ++next.stepIndex;
    }
    if (m_walk.contradiction)
        next.step = &*m_walk.contradiction;
    next.needsCandidates = m_walk.ending == Ending::Stuck || m_walk.ending == Ending::Ambiguous;
    m_stepScenes.push_back(addScene(next));
    markScenesNeedingCandidates();
    if (isPath()) {
        m_chapters = chaptersOf(m_walk);
        m_keyStep = keyStepOf(m_walk);
    }
    if (isPath() || isReplay())
        shortenRepeatedSingles();
}

Explanation Storyboard::explanation(int sceneIndex, Wording wording) const
{
    const Scene& shown = scene(sceneIndex);
    if (sceneIndex == endScene() && m_notes.isFilteredOut)
        return ChapterText::noChoiceMatches();
    if (sceneIndex == endScene() && !m_notes.pathBefore.empty() && shown.board.isFull())
        return ChapterText::noChoiceLeft();
    if (sceneIndex == endScene())
        return OutcomeSentences::ending(m_walk, shown.board, m_options);
    if (shown.isBareMove())
        return *shown.replayed->words;
    if (shown.branch != nullptr)
        return NetSentences::assumption(*shown.branch);
    const auto earlier =
        isPath() ? std::span(m_walk.steps).first(shown.stepIndex) : std::span(m_notes.pathBefore);
    if (shown.assumptions.empty() && isProof())
        return NetSentences::wrongDigit(*shown.step);
    if (shown.assumptions.empty())
        return explain(*shown.step, shown.board, earlier, wording);
    return explainLine(*shown.step, m_walk.steps[shown.stepIndex],
                       scene(sceneOfStep(shown.stepIndex)).board, shown.stepIndex + 1, earlier,
                       wording);
}

int Storyboard::addStep(const Step& step, const Scene& before)
{
    Scene first = before;
    first.opens = &step;
    if (step.branches.empty()) {
        first.step = &step;
        return addScene(first);
    }
    first.branch = &step.branches.front();
    const int opening = addScene(first);

    Scene part = before;
    part.parent = opening;
    int innerNumber = 0;
    for (const Branch& branch : step.branches) {
        Scene assumption = part;
        assumption.branch = &branch;
        if (&branch != first.branch)
            addScene(assumption);
        addBranch(branch, part, innerNumber);
    }
    part.step = &step;
    addScene(part);
    return opening;
}

void Storyboard::addBranch(const Branch& branch, const Scene& before, int& innerNumber)
{
    Scene inner = before;
    inner.assumptions.push_back(&branch);
    applyAssumption(branch, inner.board);
    for (const Step& step : branch.steps) {
        inner.number = before.number + u'.' + QString::number(++innerNumber);
        inner.ghosts = before.ghosts | (before.board.openCells() - inner.board.openCells());
        addStep(step, inner);
        applyStep(step, inner.board);
    }
}

int Storyboard::addScene(Scene scene)
{
    const auto index = static_cast<int>(m_scenes.size());
    if (scene.parent >= 0)
        m_scenes[scene.parent].children.push_back(index);
    m_scenes.push_back(std::move(scene));
    return index;
}

/// From the first scene that needs them to the last, so that they do not flicker on and off.
void Storyboard::markScenesNeedingCandidates()
{
    // Whoever has made a slip may never have used candidates, and most proofs do without them.
    const auto isLineOnCandidates = [](const Scene& scene) {
        return !scene.assumptions.empty() && restsOnCandidates(scene);
    };
    if (isProof() && std::ranges::none_of(m_scenes, isLineOnCandidates))
        return;
    const auto first = std::find_if(m_scenes.begin(), m_scenes.end(), restsOnCandidates);
    const auto last = std::find_if(m_scenes.rbegin(), m_scenes.rend(), restsOnCandidates).base();
    // An answer is short, and its ending shows what is left.
    for (auto scene = m_scenes.begin(); first < last && scene < m_scenes.end(); ++scene)
        scene->needsCandidates |= question() != nullptr || (first <= scene && scene < last);
}

void Storyboard::shortenRepeatedSingles()
{
    const bool fillsGrid = !m_chapters.empty() && m_chapters.back().fillsGrid;
    const int firstQuickStep =
        fillsGrid ? std::max(m_chapters.back().first, stepsBeforeQuickening) : stepCount();
    std::set<SingleKind> taught;
    for (Scene& scene : m_scenes) {
        if (scene.step == nullptr || !isSingle(scene.step->technique))
            continue;
        bool teaches = taught.insert(kindOfSingle(*scene.step)).second;
        if (restsOnCandidates(scene))
            teaches |= taught.insert(SingleKind::AfterRemoval).second;
        const bool isAskedFor = question() != nullptr && scene.opens == &m_walk.steps.back();
        if (!teaches && !isAskedFor)
            scene.wording = scene.stepIndex < firstQuickStep ? Wording::Brief : Wording::Quick;
    }
}

SharedStoryboard storyboardOfChoices(const Board& board, std::vector<Step> steps)
{
    return std::make_shared<const Storyboard>(board, Walkthrough{std::move(steps), Ending::Stuck},
                                              WalkOptions(), Storyboard::Kind::Choices);
}

} // namespace crosshatch::internal
