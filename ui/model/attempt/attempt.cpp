#include "ui/model/attempt/attempt.h"

#include "ui/text/phrases.h"

namespace crosshatch::internal {

/// Swaps whole positions, so that undo brings back every note that an entry rubbed out.
class Attempt::Move : public QUndoCommand {
public:
    Move(Attempt& attempt, const Position& other, const QString& text, std::optional<Cell> cell)
        : QUndoCommand(text)
        , m_attempt(attempt)
        , m_other(other)
        , m_cell(cell)
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_attempt.m_position, m_other);
        m_attempt.m_store.keep(m_attempt.m_position);
        m_attempt.m_isChosen = true;
        emit m_attempt.moved();
        emit m_attempt.changed(m_cell);
    }

private:
    Attempt& m_attempt;
    Position m_other;
    std::optional<Cell> m_cell;
};

Attempt::Attempt(Document& document, ProgressStore& store)
    : m_document(document)
    , m_store(store)
{
    connect(&document, &Document::currentPuzzleChanged, this, [this] { followDocument(true); });
    connect(&document, &Document::puzzleEdited, this, [this](std::optional<Cell> typedIn) {
        m_isChosen = false;
        // Keys that were meant for clues must not land in a game.
        followDocument(!typedIn);
    });
    followDocument(true);
}

void Attempt::setActive(bool active)
{
    m_isChosen = active;
    activate(active);
}

void Attempt::activate(bool active)
{
    active = active && isPossible();
    if (std::exchange(m_active, active) != active)
        emit activeChanged();
}

CellSet Attempt::wrongEntries() const
{
    CellSet wrong;
    for (Cell cell : m_position.entries.filledCells())
        if (m_position.entries[cell] != m_outcome.solution[cell])
            wrong.insert(cell);
    return wrong;
}

CellSet Attempt::wrongNotes() const
{
    assert(isPossible());
    CellSet wrong;
    for (Cell cell : Board(m_position).openCells()) {
        const DigitSet notes = m_position.notes[cell];
        if (!notes.empty() && !notes.contains(*m_outcome.solution[cell]))
            wrong.insert(cell);
    }
    return wrong;
}

void Attempt::enter(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    if (m_position.clues[cell] || m_position.entries[cell] == digit)
        return;
    Position edited = m_position;
    edited.entries.set(cell, digit);
    for (Cell peer : peersOf(cell))
        edited.notes[peer].erase(digit);
    edit(edited, tr("enter %1 in %2").arg(Phrase::digit(digit), Phrase::cell(cell)), cell);
}

void Attempt::clear(Cell cell)
{
    Position edited = m_position;
    if (edited.entries[cell])
        edited.entries.set(cell, std::nullopt);
    else
        edited.notes[cell] = {};
    edit(edited, tr("clear %1").arg(Phrase::cell(cell)), cell);
}

void Attempt::toggleNote(Candidate candidate, DigitSet shown)
{
    const auto [cell, digit] = candidate;
    if (m_position.clues[cell] || m_position.entries[cell])
        return;
    Position edited = m_position;
    edited.notes[cell] = shown ^ DigitSet { digit };
    edit(edited, tr("pencil mark in %1").arg(Phrase::cell(cell)), cell);
}

void Attempt::fillNotes()
{
    const Board board(Position{m_position.clues, m_position.entries});
    Position edited = m_position;
    for (Cell cell : board.openCells())
        edited.notes[cell] = board.candidates(cell);
    edit(edited, tr("fill in pencil marks"));
}

void Attempt::takeOver(const Board& board, bool withNotes)
{
    Position edited{.clues = m_position.clues};
    for (Cell cell : CellSet::all() - board.clueCells()) {
        edited.entries.set(cell, board.grid()[cell]);
        if (withNotes || !m_position.notes[cell].empty())
            edited.notes[cell] = board.candidates(cell);
    }
    setActive(true);
    edit(edited, tr("take over"));
}

void Attempt::restart()
{
    edit({.clues = m_position.clues}, tr("start again"));
}

void Attempt::followDocument(bool resumes)
{
    const Position filed = m_document.puzzle();
    if (undoStack()->count() == 0)
        m_histories.erase(m_position.clues.toSdm());
    m_position = m_store.find(filed.clues).value_or(filed);
    m_outcome = solveExactly(filed.clues);
    // A file with entries or notes is someone's game.
    activate(m_isChosen || progressOf(filed) != Progress::None
             || (resumes && progressOf(m_position) == Progress::Started));
    emit changed(std::nullopt);
}

void Attempt::edit(const Position& edited, const QString& undoText, std::optional<Cell> cell)
{
    if (edited != m_position)
        undoStack()->push(new Move(*this, edited, undoText, cell));
}

} // namespace crosshatch::internal
