#include "ui/model/workbench/workbench.h"

#include "core/board/candidate_set.h"
#include "core/path/board_outcome.h"

#include <array>

namespace crosshatch::internal {
namespace {

Transition choiceOf(Mode mode)
{
    constexpr std::array choices{Transition::ChooseEnter, Transition::ChooseWatch,
                                 Transition::ChooseSolve, Transition::ChooseCheck};
    return choices[static_cast<int>(mode)];
}

} // namespace

Workbench::Workbench(Document& document, ProgressStore& progress, Solver solver)
    : m_document(document)
    , m_solver(std::move(solver))
    , m_game(progress)
{
    connect(&document, &Document::replaced, this, [this] { takePuzzle(Transition::Bring); });
    connect(&document, &Document::puzzleEdited, this, [this](std::optional<Cell> cell) {
        cell ? takePuzzle(Transition::Correct, {*cell}) : takePuzzle(Transition::Bring);
    });
    connect(&document, &Document::rearranged, this, [this] {
        // A puzzle that only moved, or was duplicated, is still the one being worked on.
        m_index = m_document.currentIndex();
        if (m_document.puzzle() != m_filed || awaitsCheck())
            takePuzzle(Transition::Bring);
    });
    connect(&document, &Document::currentPuzzleChanged, this, [this] {
        if (m_document.currentIndex() != m_index)
            takePuzzle(Transition::Page);
    });
    connect(&m_game, &Game::moved, this, &Workbench::followMove);
    connect(&m_game, &Game::filterChanged, this, &Workbench::relay);
    connect(&m_playback, &Playback::stateChanged, this, &Workbench::relay);
    connect(&m_hint, &Hint::changed, this, &Workbench::relay);
    connect(&m_mender, &Mender::changed, this, &Workbench::relay);
    takePuzzle(Transition::Bring);
}

bool Workbench::allows(Mode mode) const
{
    if (mode == Mode::Check)
        return m_checkTool.pictured() != nullptr;
    return modeAfter(choiceOf(mode), m_mode, puzzleState()) == mode;
}

void Workbench::choose(Mode mode)
{
    if (!allows(mode) || (mode == Mode::Watch && m_mode == mode))
        return;
    if (m_mode == Mode::Check && mode != Mode::Check)
        m_checkTool.confirm();
    apply(choiceOf(mode));
    settle({});
}

bool Workbench::beginWatching()
{
    if (m_mode == Mode::Check)
        choose(m_filed.entries != Grid() && allows(Mode::Solve) ? Mode::Solve : Mode::Watch);
    // The player then works the proof, and the game stays on.
    if (m_playback.storyboard()->isProof())
        return true;
    // Steps from a mistake would teach nothing, and end by calling a sound puzzle unsolvable.
    if (m_mode == Mode::Solve && !m_game.wrongEntries().empty()) {
        m_hint.advance();
        return false;
    }
    if (m_mode != Mode::Watch) {
        // Not `apply`: a game stays on the board, so the steps go on from it undisturbed.
        m_mode = modeAfter(Transition::ChooseWatch, m_mode, puzzleState());
        m_hint.withdraw();
        relay();
    }
    return m_mode == Mode::Watch;
}

bool Workbench::canTakeOver() const
{
    const Scene* scene = m_playback.scene();
    return allows(Mode::Solve) && scene != nullptr && !scene->board.isFull()
           && !m_playback.storyboard()->isProof();
}

/// A step inside a net holds only under its assumption, so the whole net is taken.
void Workbench::takeOver()
{
    const SharedStoryboard storyboard = m_playback.storyboard();
    const int stepIndex = m_playback.scene()->stepIndex;
    const Scene& scene = storyboard->scene(storyboard->sceneOfStep(stepIndex));
    Board board = scene.board;
    if (stepIndex < storyboard->stepCount())
        applyStep(*scene.opens, board);
    choose(Mode::Solve);
    m_game.takeOver(board, scene.needsCandidates);
}

PuzzleState Workbench::puzzleState() const
{
    if (m_cluesOutcome.verdict == Verdict::Unique)
        return m_game.progress() == Progress::Started ? PuzzleState::InPlay : PuzzleState::Sound;
    if (m_outcome.verdict == Verdict::Unique)
        return PuzzleState::Sukaku;
    return m_puzzle == Position() ? PuzzleState::Empty : PuzzleState::Faulty;
}

const Position& Workbench::position() const
{
    return m_mode == Mode::Check ? m_filed : m_showsGame ? m_game.position() : m_puzzle;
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
    return *std::array<Tool*, 4>{&m_enterTool, &m_watchTool, &m_solveTool,
                                 &m_checkTool}[static_cast<int>(m_mode)];
}

void Workbench::takePuzzle(Transition transition, CellSet edited)
{
    const bool isNew = transition != Transition::Correct;
    m_isSettling = true;
    m_index = m_document.currentIndex();
    m_filed = m_document.puzzle();
    m_puzzle = {.clues = m_filed.clues};
    m_outcome = m_cluesOutcome = m_solver(clues());
    if (m_outcome.verdict == Verdict::Multiple && m_filed.notes != m_puzzle.notes) {
        m_puzzle.notes = m_filed.notes;
        m_outcome = outcomeOf(Board(m_puzzle), m_cluesOutcome).outcome;
    }
    if (isNew || m_mode == Mode::Check)
        m_game.open(m_filed, m_cluesOutcome);
    else
        m_game.followCorrection(m_filed, m_cluesOutcome);
    apply(isNew && awaitsCheck() ? Transition::ChooseCheck : transition);
    m_mender.follow(clues(), puzzleState() == PuzzleState::Faulty, isNew);
    settle({isNew, edited});
}

bool Workbench::awaitsCheck() const
{
    const PicturedPuzzle* pictured = m_checkTool.pictured();
    return pictured != nullptr && !pictured->isConfirmed;
}

void Workbench::followMove(CellSet cells)
{
    if (!m_showsGame)
        return;
    // An undone move is seen in the game, even by someone who was watching on from it.
    apply(Transition::ChooseSolve);
    settle({.edited = cells});
}

void Workbench::apply(Transition transition)
{
    m_mode = modeAfter(transition, m_mode, puzzleState());
    m_showsGame = m_mode == Mode::Solve;
}

void Workbench::settle(const Change& change)
{
    m_isSettling = true;
    // The picture is a better guide to a misread cell than any repair.
    if (m_mode == Mode::Check)
        m_mender.decline();
    const Board start = m_showsGame ? m_game.board() : Board(m_puzzle);
    std::optional<Candidate> lastPlaced;
    for (Cell cell : change.edited& position().entries.filledCells())
        lastPlaced = Candidate{cell, *position().entries[cell]};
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
