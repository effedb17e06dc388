#include "ui/model/game/game.h"

#include "core/repair/slips.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {
namespace {

/// Whoever types over most of the clues is entering another puzzle.
bool isCorrectionOf(const Grid& corrected, const Grid& original)
{
    const CellSet kept = original.filledCells() - differingCells(original, corrected);
    return 2 * kept.size() > original.filledCells().size();
}

} // namespace

class Game::MoveCommand : public QUndoCommand {
public:
    MoveCommand(Game& game, const Move& move, const QString& text, CellSet cells)
        : QUndoCommand(text)
        , m_game(game)
        , m_move(move)
        , m_cells(cells)
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        m_game.make(std::exchange(m_move, m_move.reversed()));
        emit m_game.moved(m_cells);
    }

private:
    Game& m_game;
    Move m_move;
    CellSet m_cells;
};

Game::Game(ProgressStore& store)
    : m_store(store)
{
    open({}, {});
}

void Game::open(const Position& puzzle, const Outcome& outcome)
{
    m_carried.reset();
    m_position = m_store.find(puzzle.clues).value_or(puzzle);
    m_outcome = outcome;
    const auto kept = m_histories.find(puzzle.clues.toSdm());
    m_history = kept != m_histories.end() ? kept->second : std::make_shared<QUndoStack>();
}

void Game::followCorrection(const Position& puzzle, const Outcome& outcome)
{
    std::optional<Position> carried = m_carried;
    if (!carried && m_outcome.verdict == Verdict::Unique && progress() != Progress::None)
        carried = m_position;
    open(puzzle, outcome);
    if (!carried)
        return;
    if (outcome.verdict == Verdict::Unique && isCorrectionOf(puzzle.clues, carried->clues)) {
        make({{.clues = carried->clues}, *carried});
        if (const auto kept = m_histories.find(carried->clues.toSdm()); kept != m_histories.end())
            m_history = m_histories[puzzle.clues.toSdm()] = kept->second;
    }
    // It waits until the next move, as a slip of the finger may have put a clue over an entry.
    m_carried = carried;
}

void Game::reload()
{
    const Position stored = m_store.find(m_position.clues).value_or(m_position);
    if (std::exchange(m_position, stored) != stored)
        emit moved({});
}

std::vector<Position> Game::allGames() const
{
    std::vector<Position> games = m_store.games();
    const Grid& clues = position().clues;
    if (m_carried && isCorrectionOf(clues, m_carried->clues) && !m_store.find(clues))
        Move{{.clues = m_carried->clues}, *m_carried}.applyTo(games.emplace_back(Position{clues}));
    return games;
}

CellSet Game::wrongEntries() const
{
    return m_position.entries.filledCells()
           & differingCells(m_position.entries, m_outcome.solution);
}

CellSet Game::wrongNotes() const
{
    assert(m_outcome.verdict == Verdict::Unique);
    CellSet wrong;
    for (Cell cell : Board(m_position).openCells()) {
        const DigitSet notes = m_position.notes[cell];
        if (!notes.empty() && !notes.contains(*m_outcome.solution[cell]))
            wrong.insert(cell);
    }
    return wrong;
}

void Game::enter(CellSet cells, Digit digit)
{
    Position after = m_position;
    for (Cell cell : cells - m_position.clues.filledCells()) {
        if (after.entries[cell] == digit)
            continue;
        after.entries.set(cell, digit);
        for (Cell peer : peersOf(cell))
            after.notes[peer].erase(digit);
    }
    push(after, tr("enter %1 in %2").arg(Phrase::digit(digit), Phrase::cells(cells)), cells);
}

void Game::erase(CellSet cells)
{
    Position after = m_position;
    for (Cell cell : cells) {
        if (after.entries[cell])
            after.entries.set(cell, std::nullopt);
        else
            after.notes[cell] = {};
    }
    push(after, tr("clear %1").arg(Phrase::cells(cells)), cells);
}

void Game::toggleNote(CellSet cells, Digit digit, bool fromCandidates)
{
    const Board board(m_position);
    Position after = m_position;
    for (Cell cell : cells& board.openCells()) {
        const DigitSet shown = fromCandidates ? board.candidates(cell) : m_position.notes[cell];
        after.notes[cell] = shown ^ DigitSet({digit});
    }
    push(after, tr("pencil mark in %1").arg(Phrase::cells(cells)), cells);
}

void Game::fillNotes()
{
    const Board board(Position{m_position.clues, m_position.entries});
    Position after = m_position;
    for (Cell cell : board.openCells())
        after.notes[cell] = board.candidates(cell);
    push(after, tr("fill in pencil marks"));
}

void Game::takeOver(const Board& board, bool withNotes)
{
    Position after{.clues = m_position.clues};
    for (Cell cell : CellSet::all() - board.clueCells()) {
        after.entries.set(cell, board.grid()[cell] ? board.grid()[cell] : m_position.entries[cell]);
        if (withNotes || !m_position.notes[cell].empty())
            after.notes[cell] = board.candidates(cell);
    }
    push(after, tr("take over"));
}

void Game::replaceEntries(const Grid& entries)
{
    push({m_position.clues, entries, m_position.notes}, tr("take digits from picture"));
}

void Game::restart()
{
    push({.clues = m_position.clues}, tr("start again"));
}

void Game::make(const Move& move)
{
    m_carried.reset();
    Position after = m_position;
    move.applyTo(after);
    m_store.record({m_position, after});
    m_position = *m_store.find(after.clues);
}

void Game::push(const Position& after, const QString& undoText, CellSet cells)
{
    if (after == m_position)
        return;
    m_histories[m_position.clues.toSdm()] = m_history;
    m_history->push(new MoveCommand(*this, {m_position, after}, undoText, cells));
}

} // namespace crosshatch::internal
