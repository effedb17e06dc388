#include "ui/model/playback/storyboard.h"

#include "ui/text/outcome_sentences.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

bool restsOnCandidates(const Scene& scene)
{
    if (scene.step == nullptr)
        return scene.branch != nullptr;
    const bool seenOnTheBoard =
        isSingle(scene.step->technique) || scene.step->technique == Technique::Contradiction;
    return !seenOnTheBoard || !mergedMarks(*scene.step, Role::RemovedEarlier).cells.empty();
}

} // namespace

Step assumptionAsStep(const Branch& branch)
{
    return branch.holds ? Step{.placed = branch.assumed} : Step{.removed = {branch.assumed}};
}

Storyboard::Storyboard(const Board& start, Walkthrough walk, const WalkOptions& options)
    : m_walk(std::move(walk))
    , m_options(options)
{
    Scene next{.board = start};
    for (const Step& step : m_walk.steps) {
        m_stepScenes.push_back(addStep(step, next));
        applyStep(step, next.board);
        next.row = ++next.stepIndex;
    }
    if (m_walk.contradiction)
        next.step = &*m_walk.contradiction;
    next.needsCandidates = m_walk.ending == Ending::Stuck || m_walk.ending == Ending::Ambiguous;
    m_stepScenes.push_back(addScene(next));
    markScenesNeedingCandidates();
}

Explanation Storyboard::explanation(int sceneIndex) const
{
    const Scene& shown = scene(sceneIndex);
    if (sceneIndex == endScene())
        return OutcomeSentences::ending(m_walk, shown.board, m_options.techniques);
    return explain(*shown.step, shown.board, std::span(m_walk.steps).first(shown.stepIndex));
}

int Storyboard::addStep(const Step& step, const Scene& before)
{
    Scene conclusion = before;
    conclusion.step = &step;
    for (const Branch& branch : step.branches) {
        Scene inner = before;
        inner.row = static_cast<int>(conclusion.children.size());
        inner.branch = &branch;
        conclusion.children.push_back(addScene(inner));
        inner.branch = nullptr;
        applyAssumption(branch, inner.board);
        if (branch.holds)
            inner.assumedCells.insert(branch.assumed.cell);
        for (const Step& innerStep : branch.steps) {
            ++inner.row;
            inner.ghosts = before.ghosts | (before.board.openCells() - inner.board.openCells());
            conclusion.children.push_back(addStep(innerStep, inner));
            applyStep(innerStep, inner.board);
        }
    }
    const int index = addScene(conclusion);
    for (int child : conclusion.children)
        m_scenes[child].parent = index;
    return index;
}

int Storyboard::addScene(Scene scene)
{
    m_scenes.push_back(std::move(scene));
    return endScene();
}

/// From the first scene that needs them to the last, so that they do not flicker on and off.
void Storyboard::markScenesNeedingCandidates()
{
    const auto first = std::find_if(m_scenes.begin(), m_scenes.end(), restsOnCandidates);
    const auto last = std::find_if(m_scenes.rbegin(), m_scenes.rend(), restsOnCandidates).base();
    for (auto scene = first; scene < last; ++scene)
        scene->needsCandidates = true;
}

} // namespace crosshatch::internal
