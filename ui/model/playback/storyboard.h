#pragma once

#include "core/logic/walkthrough.h"
#include "ui/text/explanation.h"

namespace crosshatch::internal {

/// One picture of a walkthrough: a step, the assumption that opens a branch, or the ending.
struct Scene {
    /// The position before the step, assumed digits included.
    Board board;
    /// The cells that are filled only under an assumption.
    CellSet ghosts;
    /// Of those, the ones that were assumed rather than deduced.
    CellSet assumedCells;
    /// Null for an assumption, and for an ending without a contradiction.
    const Step* step = nullptr;
    const Branch* branch = nullptr;
    /// The index of the walkthrough's step that this scene belongs to.
    int stepIndex = 0;
    /// The scene of the step whose branch this is in, or -1.
    int parent = -1;
    /// Its place among the scenes of the same parent.
    int row = 0;
    std::vector<int> children;
    bool needsCandidates = false;
};

/// What an assumption changes, in the form in which a step would.
Step assumptionAsStep(const Branch& branch);

/// A walkthrough laid out as a run of scenes. A step's branches come before the step itself, and
/// the ending comes last. It never changes, so workers can hand it to the window.
class Storyboard {
public:
    Storyboard(const Board& start, Walkthrough walk, const WalkOptions& options);
    Q_DISABLE_COPY_MOVE(Storyboard)

    const Walkthrough& walk() const { return m_walk; }
    /// False while later steps are still being worked out.
    bool isComplete() const { return m_walk.ending != Ending::Cancelled; }

    int stepCount() const { return static_cast<int>(m_walk.steps.size()); }
    int endScene() const { return static_cast<int>(m_scenes.size()) - 1; }
    const Scene& scene(int index) const { return m_scenes[index]; }
    /// Where the step concludes. One past the last step is the ending.
    int sceneOfStep(int stepIndex) const { return m_stepScenes[stepIndex]; }

    Explanation explanation(int sceneIndex) const;

private:
    int addStep(const Step& step, const Scene& before);
    int addScene(Scene scene);
    void markScenesNeedingCandidates();

    Walkthrough m_walk;
    WalkOptions m_options;
    std::vector<Scene> m_scenes;
    std::vector<int> m_stepScenes;
};

} // namespace crosshatch::internal
