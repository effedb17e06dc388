#pragma once

#include "ui/model/document/document.h"
#include "ui/model/playback/side_trips.h"
#include "ui/model/recap/recapper.h"
#include "ui/model/workbench/check_tool.h"
#include "ui/model/workbench/hint.h"
#include "ui/model/workbench/mender.h"
#include "ui/model/workbench/mode.h"
#include "ui/model/workbench/quiz.h"
#include "ui/model/workbench/timeline.h"
#include "ui/model/workbench/tools.h"

#include <functional>

namespace crosshatch::internal {

/// The switches that help someone who is solving.
struct Aids {
    bool showsCandidates = false;
    bool marksMistakes = false;
    /// A digit is written as a pencil mark.
    bool pencil = false;
    /// A digit gives this colour to its pencil mark.
    Colour brush = Colour::None;
    /// The user's digits are typed as clues are, with the cursor moving on.
    bool typesIn = false;
};

/// The document's current puzzle and all that the user does with it. It alone owns the mode and the
/// puzzle's outcome, keeps its parts in step with them, and tells of every change by one signal.
class Workbench : public QObject {
    Q_OBJECT

public:
    struct Change {
        /// Another puzzle is shown.
        bool isNewPuzzle = false;
        /// The cells that an edit, or the undoing of one, was about.
        CellSet edited;
    };
    using Solver = std::function<Outcome(const Grid&)>;

    /// `solver` is run once for each puzzle and each edit of it.
    Workbench(
        Document& document, ProgressStore& progress,
        Solver solver = [](const Grid& clues) { return solveExactly(clues); });

    Mode mode() const { return m_mode; }
    /// Whether choosing the mode's tab would lead to it.
    bool allows(Mode mode) const;
    void choose(Mode mode);
    /// Goes to the mode that the table gives. Leaving Check confirms the reading.
    void follow(Intent intent);
    /// Takes the puzzle as if it had just been opened.
    void showAfresh() { takePuzzle(Intent::OpenPuzzle); }
    /// Goes on with another game of the puzzle, or without one from the position that it came with.
    /// A game that belongs to another puzzle of the document is shown there.
    void showGame(const std::optional<GameId>& id);
    /// What each command of the player does first. In a game the steps go on from the user's
    /// position; if that has a wrong digit, it is pointed out instead and the answer is false.
    bool beginWatching();
    /// Whether askForHint() would tell more.
    bool hasHint() const;
    void askForHint();
    /// Plays the answer from the position shown, in the mode that is on. In a game, a wrong digit
    /// in another cell is pointed out instead.
    void ask(const Question& question);
    /// Plays what a line of the recap is about, from the position as it then was.
    void revisit(const RecapLine& line);
    /// The user's position behind the answer that is being played.
    const Position& askedFrom() const { return m_revisited ? *m_revisited : position(); }
    void replayGame();
    bool canTakeOver() const;
    /// Goes on with the game from the step that is shown.
    void takeOver();

    const Grid& clues() const { return m_puzzle.clues; }
    /// The clues, with the marks that are part of the puzzle, if it has any.
    const Position& puzzle() const { return m_puzzle; }
    const Outcome& outcome() const { return m_outcome; }
    PuzzleState puzzleState() const;
    bool showsGame() const { return internal::showsGame(m_mode); }
    bool showsRecap() const
    {
        return m_mode == Mode::Solve && m_game.progress() == Progress::Finished;
    }
    /// What the steps start from: the puzzle, the game, or what was read from a picture.
    const Position& position() const;
    /// The same with the solver's digits and candidates, up to the step that is shown.
    Position shownPosition() const;

    const Aids& aids() const { return m_aids; }
    template <typename Value>
    void setAid(Value Aids::*aid, Value value)
    {
        m_aids.*aid = value;
        relay();
    }

    Tool& tool();
    CheckTool& checkTool() { return m_checkTool; }
    Document& document() { return m_document; }
    Timeline& timeline() { return m_timeline; }
    GameLinks& games() { return m_games; }
    Game& game() { return m_game; }
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    SideTrips& sideTrips() { return m_sideTrips; }
    Hint& hint() { return m_hint; }
    Recapper& recapper() { return m_recapper; }
    Quiz& quiz() { return m_quiz; }
    Mender& mender() { return m_mender; }

signals:
    void changed(const crosshatch::internal::Workbench::Change& change);

private:
    void takePuzzle(Intent intent, CellSet edited = {});
    void followRearrangement();
    Mode modeAfter(Intent intent) const;
    void followMove(CellSet cells);
    void noteWatching();
    /// Brings the player and the timeline in line with the mode, and then tells of `change`.
    void settle(const Change& change);
    void relay();

    Document& m_document;
    Solver m_solver;
    Mode m_mode = Mode::Enter;
    Aids m_aids;
    /// The document's current puzzle as it was last taken, and its id.
    Position m_filed;
    /// The same with all the pencil marks of its picture, as Check shows it.
    Position m_checked;
    PuzzleId m_id{};
    Position m_puzzle;
    Outcome m_outcome;
    /// It differs only where marks are part of the puzzle.
    Outcome m_cluesOutcome;
    std::optional<Position> m_revisited;
    /// While it is set the parts are being brought in step, and their signals are not passed on.
    bool m_isSettling = false;

    GameLinks m_games;
    Game m_game{m_games};
    Timeline m_timeline{*m_document.undoStack()};
    Playback m_playback;
    SideTrips m_sideTrips{m_playback};
    Hint m_hint{m_game, m_playback};
    Recapper m_recapper{m_game};
    Quiz m_quiz{m_playback};
    Mender m_mender{m_document, m_playback};
    EnterTool m_enterTool{*this};
    WatchTool m_watchTool{*this};
    WatchGameTool m_watchGameTool{*this};
    SolveTool m_solveTool{*this};
    CheckTool m_checkTool{*this};
};

} // namespace crosshatch::internal
