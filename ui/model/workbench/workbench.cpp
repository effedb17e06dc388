#include "ui/model/workbench/workbench.h"

#include "core/board/candidate_set.h"
#include "core/rating/board_outcome.h"

namespace crosshatch::internal {
namespace {

Intent choiceOf(Mode mode)
{
    switch (mode) {
    case Mode::Enter:
        break;
    case Mode::Watch:
        return Intent::ChooseWatch;
    case Mode::WatchGame:
        return Intent::Play;
    case Mode::Solve:
        return Intent::ChooseSolve;
    case Mode::Check:
        return Intent::ChooseCheck;
    }
    return Intent::ChooseEnter;
}

} // namespace

Workbench::Workbench(Document& document, ProgressStore& progress, Solver solver)
    : m_document(document)
    , m_solver(std::move(solver))
    , m_games(document, progress)
{
    connect(&document, &Document::replaced, this, &Workbench::showAfresh);
    connect(&document, &Document::puzzleEdited, this, [this](std::optional<Cell> cell) {
        cell ? takePuzzle(Intent::EditClues, {*cell}) : showAfresh();
    });
    connect(&document, &Document::rearranged, this, &Workbench::followRearrangement);
    connect(&document, &Document::currentPuzzleChanged, this, [this] {
        if (m_document.puzzleId() != m_id)
            takePuzzle(Intent::TurnPage);
    });
    connect(&m_game, &Game::moved, this, &Workbench::followMove);
    connect(&m_game, &Game::filterChanged, this, &Workbench::relay);
    connect(&m_playback, &Playback::stateChanged, this, &Workbench::relay);
    connect(&m_playback, &Playback::stateChanged, this, &Workbench::noteWatching);
    connect(&m_recapper, &Recapper::finished, this, &Workbench::relay);
    connect(&m_hint, &Hint::changed, this, &Workbench::relay);
    connect(&m_mender.comparison(), &Comparison::changed, this,
            [this] { m_timeline.setToolHistory(tool().history()); });
    connect(&m_mender, &Mender::changed, this, &Workbench::relay);
    showAfresh();
}

bool Workbench::allows(Mode mode) const
{
    return modeAfter(choiceOf(mode)) == mode;
}

void Workbench::choose(Mode mode)
{
    if (!allows(mode))
        return;
    // Choosing the mode that is on puts away what the player shows, unless that is being watched.
    if (mode == m_mode && mode != Mode::Watch)
        settle({});
    follow(choiceOf(mode));
}

void Workbench::follow(Intent intent)
{
    const Mode next = modeAfter(intent);
    if (next == m_mode)
        return;
    if (m_mode == Mode::Check)
        m_checkTool.confirm();
    const bool keepsPlace =
        intent == Intent::Play && internal::showsGame(next) == showsGame() && m_mode != Mode::Check;
    m_mode = next;
    if (!keepsPlace)
        return settle({});
    // The same position stays on the board, so the easiest steps go on from a hint's step.
    m_hint.withdraw();
    m_playback.setKeepsToEasiest(tabOf(m_mode) != Mode::Watch);
    relay();
}

void Workbench::showGame(const std::optional<GameId>& id)
{
    const std::optional<StoredGame> game = id ? m_games.store().find(*id) : std::nullopt;
    if (const std::optional<int> owner = game ? m_games.ownerIndexOf(*game) : std::nullopt)
        m_document.setCurrentIndex(*owner);
    m_games.show(id);
    takePuzzle(Intent::ChooseSolve);
}

bool Workbench::beginWatching()
{
    // The player then works the proof or the answer, and the game stays on.
    if (m_playback.storyboard()->playsWithinGame())
        return true;
    // Steps from a mistake would teach nothing, and end by calling a sound puzzle unsolvable.
    if (allows(Mode::WatchGame) && !m_game.wrongEntries().empty()) {
        askForHint();
        return false;
    }
    follow(Intent::Play);
    return tabOf(m_mode) == Mode::Watch;
}

bool Workbench::hasHint() const
{
    return (m_mode == Mode::Solve || m_mode == Mode::Check) && allows(Mode::Solve)
           && m_game.progress() != Progress::Finished && m_hint.goesOn();
}

void Workbench::askForHint()
{
    follow(Intent::ChooseSolve);
    m_hint.advance();
}

void Workbench::ask(const Question& question)
{
    m_revisited.reset();
    m_playback.setShowsSolution(false);
    Route route = m_playback.route();
    if (showsGame()) {
        if (const CellSet wrong = m_game.wrongEntries();
            !wrong.empty() && !wrong.contains(question.cell))
            return askForHint();
        if (const Board open = m_game.boardToAskAbout(question.cell, question.digit);
            open != m_game.board())
            route = {open};
    }
    // A hint's step is no place to come back to.
    if (m_hint.stage() != Hint::Stage::None)
        m_playback.stop();
    m_sideTrips.ask(question, std::move(route));
}

void Workbench::revisit(const RecapLine& line)
{
    m_revisited = line.position;
    if (line.wrong)
        return m_sideTrips.ask({line.wrong->cell, line.wrong->digit}, {line.board});
    m_playback.present(std::make_shared<const Storyboard>(
                           line.board, Walkthrough{line.wayOn, Ending::Answered},
                           WalkOptions{.aim = Question{line.wayOn.back().placed->cell}}),
                       {line.board});
    m_playback.playFrom(0);
}

void Workbench::replayGame()
{
    m_playback.present(m_recapper.replay());
    m_playback.playFrom(0);
}

bool Workbench::canTakeOver() const
{
    const Scene* scene = m_playback.scene();
    const Storyboard& shown = *m_playback.storyboard();
    return allows(Mode::Solve) && scene != nullptr && !scene->board.isFull() && !shown.isProof()
           && !showsRecap() && (shown.question() == nullptr || shown.stepCount() > 0);
}

/// A step inside a net holds only under its assumption, so the whole net is taken.
void Workbench::takeOver()
{
    const SharedStoryboard storyboard = m_playback.storyboard();
    const int stepIndex = m_playback.scene()->stepIndex;
    const Scene& scene = storyboard->scene(storyboard->sceneOfStep(stepIndex));
    Board board = scene.board;
    // A step that has not given its result away is left for the player to find.
    const bool isLastScene =
        stepIndex < storyboard->stepCount()
        && m_playback.sceneIndex() + 1 == storyboard->sceneOfStep(stepIndex + 1);
    if (m_hint.stage() == Hint::Stage::Step || (isLastScene && m_playback.hasConcluded()))
        applyStep(*scene.opens, board);
    // An answer in a game starts without the wrong digits.
    const CellSet withdrawn =
        showsGame() && storyboard->question() != nullptr ? m_game.wrongEntries() : CellSet();
    choose(Mode::Solve);
    m_game.takeOver(board, scene.needsCandidates, withdrawn);
}

PuzzleState Workbench::puzzleState() const
{
    if (m_cluesOutcome.verdict == Verdict::Unique)
        return m_game.progress() == Progress::Started || !m_filed.isBare() ? PuzzleState::InPlay
                                                                           : PuzzleState::Sound;
    if (m_outcome.verdict == Verdict::Unique)
        return PuzzleState::Sukaku;
    return m_puzzle == Position() ? PuzzleState::Empty : PuzzleState::Faulty;
}

const Position& Workbench::position() const
{
    return m_mode == Mode::Check ? m_checked : showsGame() ? m_game.position() : m_puzzle;
}

Position Workbench::shownPosition() const
{
    Board board;
    if (const Scene* scene = m_playback.scene())
        // Not a scene inside a net, whose assumed digits are no part of the position.
        board = m_playback.storyboard()
                    ->scene(m_playback.storyboard()->sceneOfStep(scene->stepIndex))
                    .board;
    else if (m_playback.stage() == Playback::Stage::Solution)
        board = Board(m_playback.shownSolution());
    else
        return position();
    Position shown{.clues = clues()};
    const bool hasRemovals = CandidateSet(board) != CandidateSet(Board(board.grid()));
    for (Cell cell : CellSet::all() - clues().filledCells()) {
        shown.entries.set(cell, board.grid()[cell]);
        shown.notes[cell] = hasRemovals ? board.candidates(cell) : DigitSet();
    }
    return shown;
}

Tool& Workbench::tool()
{
    switch (m_mode) {
    case Mode::Enter:
        break;
    case Mode::Watch:
        return m_watchTool;
    case Mode::WatchGame:
        return m_watchGameTool;
    case Mode::Solve:
        return m_solveTool;
    case Mode::Check:
        return m_checkTool;
    }
    if (m_mender.comparison().takesInput())
        return m_mender.comparison();
    return m_enterTool;
}

void Workbench::takePuzzle(Intent intent, CellSet edited)
{
    const bool isNew = intent != Intent::EditClues;
    m_isSettling = true;
    m_id = m_document.puzzleId();
    m_filed = m_document.puzzle();
    m_checked = m_document.puzzleWithMarks();
    m_puzzle = {.clues = m_filed.clues};
    m_outcome = m_cluesOutcome = m_solver(clues());
    if (m_outcome.verdict == Verdict::Multiple && m_filed.notes != m_puzzle.notes) {
        m_puzzle.notes = m_filed.notes;
        m_outcome = outcomeOf(Board(m_puzzle), m_cluesOutcome).outcome;
    }
    m_game.open(m_cluesOutcome);
    m_mode = modeAfter(intent);
    m_mender.follow(clues(), puzzleState() == PuzzleState::Faulty, isNew);
    settle({isNew, edited});
}

void Workbench::followRearrangement()
{
    // A puzzle that only moved is still the one being worked on, and so is a copy of bare clues.
    if (m_document.puzzleId() == m_id && m_document.puzzle() == m_filed)
        return;
    const bool isCopy = m_document.puzzle() == m_filed && m_filed.isBare() && m_mode != Mode::Check
                        && modeAfter(Intent::OpenPuzzle) != Mode::Check;
    if (!isCopy)
        return showAfresh();
    m_id = m_document.puzzleId();
    m_game.open(m_cluesOutcome);
    settle({});
}

Mode Workbench::modeAfter(Intent intent) const
{
    const PicturedPuzzle* pictured = m_checkTool.pictured();
    const Reading reading = pictured == nullptr     ? Reading::None
                            : pictured->isConfirmed ? Reading::Confirmed
                                                    : Reading::Unconfirmed;
    return internal::modeAfter(intent, m_mode, puzzleState(), reading);
}

void Workbench::followMove(CellSet cells)
{
    if (!showsGame())
        return;
    // An undone move is seen in the game, even by someone who was watching on from it.
    m_mode = modeAfter(Intent::ChooseSolve);
    settle({.edited = cells});
}

void Workbench::noteWatching()
{
    const Storyboard& shown = *m_playback.storyboard();
    const Playback::Stage stage = m_playback.stage();
    // A hint has noted itself.
    const bool isHint =
        shown.isProof()
        || (m_mode == Mode::Solve && shown.isWholePath() && stage == Playback::Stage::Step);
    if (stage != Playback::Stage::Idle && !isHint && m_cluesOutcome.verdict == Verdict::Unique
        && m_game.progress() != Progress::Finished)
        m_game.recordEvent(GameEvent::Kind::Watched);
}

void Workbench::settle(const Change& change)
{
    m_isSettling = true;
    m_revisited.reset();
    if (m_mode == Mode::Solve)
        m_recapper.follow(m_cluesOutcome.solution);
    // The picture is a better guide to a misread cell than any repair.
    if (m_mode == Mode::Check)
        m_mender.decline();
    if (m_mode != Mode::Enter)
        m_mender.comparison().stop();
    // A game that has been seen stays with its puzzle, through corrections too.
    if (showsGame() && m_game.id())
        m_games.show(m_game.id());
    const Board start = showsGame() ? m_game.board() : Board(m_puzzle);
    std::optional<Candidate> lastPlaced;
    for (Cell cell : change.edited& position().entries.filledCells())
        lastPlaced = Candidate{cell, *position().entries[cell]};
    // A hint is never to wait for the fewest steps, or to come from them.
    m_playback.setKeepsToEasiest(tabOf(m_mode) != Mode::Watch);
    if (change.isNewPuzzle || start != m_playback.start())
        m_playback.load(start, m_outcome, {m_cluesOutcome, lastPlaced});
    else
        m_playback.stop();
    m_timeline.setToolHistory(tool().history());
    m_isSettling = false;
    emit changed(change);
}

void Workbench::relay()
{
    if (!m_isSettling)
        emit changed({});
}

} // namespace crosshatch::internal
