#pragma once

#include "ui/model/playback/chosen_paths.h"
#include "ui/model/playback/playhead.h"
#include "ui/model/playback/storyboard_job.h"

#include <QElapsedTimer>
#include <QTimer>

namespace crosshatch::internal {

/// The player: a scene and a place within it, over a storyboard worked out in the background.
/// It is a preview, and never changes the position that it starts from.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { Idle, Step, End, Solution };

    explicit Playback(QObject* parent = nullptr);

    /// Stops, and works out the steps from `start`. `outcome` is the puzzle's.
    void load(const Board& start, const Outcome& outcome, const WalkContext& context = {});
    const Board& start() const { return m_start; }
    const WalkOptions& options() const { return m_options; }
    void setOptions(const WalkOptions& options);
    void setSpeed(double speed) { m_speed = speed; }
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }
    bool hasReducedMotion() const { return m_reducedMotion; }
    /// Whether playing and stepping go straight to the steps that are not singles.
    void setSkipsSingles(bool skips) { m_skipsSingles = skips; }
    /// Whether another puzzle follows. If so, playing goes on at the ending, and can be paused
    /// there.
    void setPlaysOn(bool playsOn);
    /// Whether every step is stepped through a sentence at a time, as chains always are.
    void setStepsBySentence(bool does) { m_stepsBySentence = does; }

    /// Whether each step waits at its question for the next key.
    void setHoldsAtQuestion(bool holds) { m_holdsAtQuestion = holds; }

    const SharedStoryboard& storyboard() const { return m_storyboard; }
    /// What the exact solver says of the clues, whatever the player has entered.
    const Outcome& outcome() const { return m_outcome; }
    Stage stage() const;
    /// -1 unless the stage is Step or End.
    int sceneIndex() const { return m_scene; }
    /// Null unless the stage is Step or End.
    const Scene* scene() const;
    Moment moment() const;
    /// What is shown, in words.
    Explanation explanation() const;
    /// The last paragraph of the explanation that the picture has reached.
    int lastParagraph() const;
    /// In a chain, the paragraph whose link is lit.
    std::optional<int> litParagraph() const;
    /// What a screen reader should say now: the explanation, but of a chain only the current link.
    QString narration() const;
    bool isPlaying() const { return m_playing; }

    void play();
    void playFrom(int sceneIndex) { enter(sceneIndex, Entry::Playing); }
    /// Holds the picture where it is, within a step too.
    void pause();
    void toggle() { m_playing ? pause() : play(); }
    /// Goes back to the starting position.
    void stop();
    /// Builds up a scene's picture, and holds it.
    void buildUp(int sceneIndex) { enter(sceneIndex, Entry::BuildingUp); }
    /// By one scene, or in a chain by one link.
    void stepForward();
    void stepBack();
    /// By one whole step, be it a chain or a net.
    void skipForward();
    void skipBack();
    /// Pauses on a scene's still picture.
    void seek(int sceneIndex) { enter(sceneIndex, Entry::Still); }
    void seekEnd();
    /// Plays from a step of the path, as soon as it is known.
    void playFromStep(int stepIndex);
    /// Turning it off goes back to the scene that it interrupted.
    void setShowsSolution(bool shows);
    /// Shows a particular one of several solutions.
    void showSolution(const Grid& solution);
    const Grid& shownSolution() const { return m_shownSolution; }

    /// Leaves the path for every step that applies to the position shown.
    void showChoices();
    /// Leaves the path for `choices`.
    void present(const SharedStoryboard& choices);
    /// Goes back to where the path was left.
    void showPath();
    /// Keeps the path up to where it was left, adds the choice that is shown, and plays from it.
    /// The position then has that path whenever it is loaded.
    void takeChoice();
    const ChosenPaths& chosenPaths() const { return m_chosenPaths; }
    bool followsChosenPath() const;
    void forgetChosenPath();

    /// Lights what the mouse is over, until the next step or link: a name, or if `name` is nowhere
    /// on the board, a paragraph of the explanation.
    void pointAt(std::optional<int> paragraph, const Subject& name);

    /// Lets time pass. The clock calls this while something moves.
    void advance(double seconds);

signals:
    /// The position, the options or the kind of storyboard is another: earlier scene indices mean
    /// nothing any more.
    void storyboardReplaced();
    /// More steps were added, or the last of them is now known.
    void storyboardGrew();
    /// The stage or the scene changed, or whether it is playing.
    void stateChanged();
    /// Another link of the same chain is being told.
    void linkChanged();
    void momentChanged();
    /// Playing, rather than a jump, has reached the path's ending.
    void playedToEnd();

private:
    /// AtFirstLink builds up only the opening of a chain, and any other scene in full.
    enum class Entry : std::uint8_t { Playing, AtFirstLink, BuildingUp, Still };

    void followPath();
    /// The path up to where it was left for the choices.
    std::vector<Step> stepsTaken() const;
    void extendPath(const SharedStoryboard& path);
    void replaceStoryboard(const SharedStoryboard& storyboard);
    void enter(int sceneIndex, Entry entry);
    /// Stops playing, and shows another beat of the same scene.
    void stepToBeat(int beat);
    void setPlaying(bool playing);
    void runClock();
    void enterBeat();
    int neighbour(int sceneIndex, int direction) const;
    bool goesBySentence() const { return m_stepsBySentence || m_playhead.beats().goesBeatByBeat(); }
    /// Whether the conclusion's picture stands for every beat.
    bool showsOnlyStills() const;

    Board m_start;
    WalkOptions m_options;
    Outcome m_outcome;
    WalkContext m_context;
    ChosenPaths m_chosenPaths;
    SharedStoryboard m_path;
    /// The path, or the choices that are shown in its place.
    SharedStoryboard m_storyboard;
    int m_sceneOnPath = -1;
    StoryboardJob m_pathJob;
    StoryboardJob m_choicesJob;

    int m_scene = -1;
    Playhead m_playhead;
    /// Whether the scene's conclusion was shown without the beats before it.
    bool m_isShownWhole = false;
    std::optional<int> m_pointedParagraph;
    CellSet m_pointedCells;
    bool m_playing = false;
    bool m_showsSolution = false;
    Grid m_shownSolution;
    int m_sceneBeforeSolution = -1;
    /// The user asked for this step, or for one past the end, before it was known.
    std::optional<int> m_awaitedStep;

    double m_speed = 1;
    bool m_reducedMotion = false;
    bool m_skipsSingles = false;
    bool m_playsOn = false;
    bool m_stepsBySentence = false;
    bool m_holdsAtQuestion = false;
    QTimer m_clock;
    QElapsedTimer m_sinceTick;
};

} // namespace crosshatch::internal
