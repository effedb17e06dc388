#pragma once

#include "core/path/chapters.h"
#include "core/path/hints.h"
#include "ui/text/explanation.h"

#include <memory>

namespace crosshatch::internal {

/// What a scene of a replay shows beyond its step.
struct ReplayedMove {
    /// The user's digits and marks, wrong ones included.
    Position position;
    /// What the step reasons from.
    Board board;
    /// Only for a move that no step explains. Its step then has no evidence.
    std::optional<Explanation> words;
};

/// One picture of a walkthrough: a step, the assumption that opens a branch, or the ending.
struct Scene {
    /// The position before the step, assumed digits included.
    Board board;
    /// The cells that are filled only under an assumption.
    CellSet ghosts;
    /// The branches that the scene is inside, outermost first.
    std::vector<const Branch*> assumptions;
    /// Null for an assumption, and for an ending without a contradiction.
    const Step* step = nullptr;
    const Branch* branch = nullptr;
    /// The step that this scene begins, be it with its own picture or with an assumption.
    const Step* opens = nullptr;
    /// "7", or inside a net "7.2".
    QString number;
    /// The index of the walkthrough's step that this scene belongs to.
    int stepIndex = 0;
    /// The scene that opens the step which this is part of, or -1.
    int parent = -1;
    std::vector<int> children;
    bool needsCandidates = false;
    /// How it is told while the film plays: the first single of each kind teaches, and later ones
    /// are brief.
    Wording wording = Wording::Full;
    /// Null outside a replay.
    const ReplayedMove* replayed = nullptr;

    /// Whether it tells a move of the user's, and no reasoning.
    bool isBareMove() const { return replayed != nullptr && replayed->words; }
    /// Not for the ending.
    bool isSingleOutsideNet() const { return parent < 0 && isSingle(opens->technique); }
};

/// What an assumption changes, in the form in which a step would.
Step assumptionAsStep(const Branch& branch);

/// What is known of a list of choices beyond its steps.
struct ChoiceNotes {
    /// How the choices came to their board, so that their words can cite it.
    std::vector<Step> pathBefore;
    /// One for each step, or none at all.
    std::vector<Consequence> consequences;
    /// They are in the order of their consequences, and not grouped by technique.
    bool isRanked = false;
    /// Steps apply, but a filter hides them all.
    bool isFilteredOut = false;
};

/// A walkthrough laid out as a run of scenes. A step with branches opens with its first assumption
/// and concludes after them, and the ending comes last. It never changes, so workers can hand it to
/// the window.
class Storyboard {
public:
    enum class Kind : std::uint8_t {
        /// Each step starts where the one before it ends. The answer to a question is a path too.
        Path,
        /// Every step starts from the same board.
        Choices,
        /// One net, which shows why a digit of the user's is wrong.
        Proof,
        /// The user's own moves. Each has a step, and a position of its own.
        Replay,
    };

    Storyboard(const Board& start, Walkthrough walk, const WalkOptions& options,
               Kind kind = Kind::Path, ChoiceNotes notes = {},
               std::vector<ReplayedMove> moves = {});
    Q_DISABLE_COPY_MOVE(Storyboard)

    bool isPath() const { return m_kind == Kind::Path; }
    bool isProof() const { return m_kind == Kind::Proof; }
    bool isReplay() const { return m_kind == Kind::Replay; }
    bool isChoices() const { return m_kind == Kind::Choices; }
    /// Null unless this is the answer to one.
    const Question* question() const { return std::get_if<Question>(&m_options.aim); }
    /// A proof, a replay or an answer. They are played without leaving a game.
    bool playsWithinGame() const { return isProof() || isReplay() || question() != nullptr; }
    bool isWholePath() const { return isPath() && question() == nullptr; }
    const WalkOptions& options() const { return m_options; }
    const ChoiceNotes& notes() const { return m_notes; }
    const Walkthrough& walk() const { return m_walk; }
    /// False while later steps are still being worked out.
    bool isComplete() const { return m_walk.ending != Ending::Cancelled; }

    int stepCount() const { return static_cast<int>(m_walk.steps.size()); }
    int endScene() const { return static_cast<int>(m_scenes.size()) - 1; }
    const Scene& scene(int index) const { return m_scenes[index]; }
    /// Where the step begins. One past the last step is the ending.
    int sceneOfStep(int stepIndex) const { return m_stepScenes[stepIndex]; }

    /// Only a single can be told briefly.
    Explanation explanation(int sceneIndex, Wording wording = Wording::Full) const;
    /// Those of a path, as far as it is known.
    const std::vector<PathChapter>& chapters() const { return m_chapters; }
    std::optional<int> keyStep() const { return m_keyStep; }

private:
    int addStep(const Step& step, const Scene& before);
    void addBranch(const Branch& branch, const Scene& before, int& innerNumber);
    int addScene(Scene scene);
    void markScenesNeedingCandidates();
    void shortenRepeatedSingles();

    Walkthrough m_walk;
    WalkOptions m_options;
    Kind m_kind;
    ChoiceNotes m_notes;
    std::vector<ReplayedMove> m_moves;
    std::vector<Scene> m_scenes;
    std::vector<int> m_stepScenes;
    std::vector<PathChapter> m_chapters;
    std::optional<int> m_keyStep;
};

using SharedStoryboard = std::shared_ptr<const Storyboard>;

/// The finished storyboard of some steps that all apply to `board`.
SharedStoryboard storyboardOfChoices(const Board& board, std::vector<Step> steps);

} // namespace crosshatch::internal
