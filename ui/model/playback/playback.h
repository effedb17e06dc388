#pragma once

#include "ui/model/playback/beats.h"
#include "ui/model/playback/storyboard_job.h"

#include <QElapsedTimer>
#include <QTimer>

namespace crosshatch::internal {

/// The player: a scene and a phase within it, over a storyboard worked out in the background.
/// It is a preview, and never changes the position that it starts from.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { Idle, Step, End, Solution };

    explicit Playback(QObject* parent = nullptr);

    /// Stops, and works out the steps from `start`, whose clues have `outcome`. The natural order
    /// goes on from `lastPlaced`.
    void load(const Board& start, const Outcome& outcome, std::optional<Candidate> lastPlaced = {});
    const Board& start() const { return m_start; }
    const WalkOptions& options() const { return m_options; }
    void setOptions(const WalkOptions& options);
    void setSpeed(double speed) { m_speed = speed; }
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }
    bool hasReducedMotion() const { return m_reducedMotion; }
    /// Whether playing and stepping go straight to the steps that are not singles.
    void setSkipsSingles(bool skips) { m_skipsSingles = skips; }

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
    bool isPlaying() const { return m_playing; }

    void play();
    void playFrom(int sceneIndex) { enter(sceneIndex, 0, true); }
    void pause();
    void toggle() { m_playing ? pause() : play(); }
    /// Goes back to the starting position.
    void stop();
    /// Builds up a scene's picture, and holds it.
    void buildUp(int sceneIndex) { enter(sceneIndex, 0, false); }
    void stepForward();
    void stepBack();
    /// Pauses on a scene's still picture.
    void seek(int sceneIndex);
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
    void momentChanged();

private:
    void extendPath(const SharedStoryboard& path);
    void replaceStoryboard(const SharedStoryboard& storyboard);
    void enter(int sceneIndex, double phase, bool playing);
    int neighbour(int direction) const;
    double stillPhaseOf(int sceneIndex) const;

    Board m_start;
    WalkOptions m_options;
    Outcome m_outcome;
    SharedStoryboard m_path;
    /// The path, or the choices that are shown in its place.
    SharedStoryboard m_storyboard;
    int m_sceneOnPath = -1;
    StoryboardJob m_pathJob;
    StoryboardJob m_choicesJob;

    int m_scene = -1;
    double m_phase = 0;
    bool m_playing = false;
    bool m_showsSolution = false;
    Grid m_shownSolution;
    int m_sceneBeforeSolution = -1;
    /// The user asked for this step, or for one past the end, before it was known.
    std::optional<int> m_awaitedStep;

    double m_speed = 1;
    bool m_reducedMotion = false;
    bool m_skipsSingles = false;
    QTimer m_clock;
    QElapsedTimer m_sinceTick;
};

} // namespace crosshatch::internal
