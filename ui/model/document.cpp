#include "ui/model/document.h"

namespace crosshatch::internal {

/// Swaps the document's puzzles for its own.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, const QString& text, std::vector<Position> puzzles,
           std::size_t current, std::optional<Cell> cell)
        : QUndoCommand(text)
        , m_document(document)
        , m_puzzles(std::move(puzzles))
        , m_before(document.m_current)
        , m_after(current)
        , m_cell(cell)
    {
    }

    void undo() override { swap(m_before); }
    void redo() override { swap(m_after); }

private:
    void swap(std::size_t current)
    {
        std::swap(m_puzzles, m_document.m_puzzles);
        if (std::exchange(m_document.m_current, current) != current)
            emit m_document.currentPuzzleChanged();
        else
            emit m_document.puzzleEdited(m_cell);
    }

    Document& m_document;
    std::vector<Position> m_puzzles;
    std::size_t m_before;
    std::size_t m_after;
    std::optional<Cell> m_cell;
};

Document::Document(QObject* parent)
    : QObject(parent)
{
}

Position Document::puzzle() const
{
    return m_puzzles[m_current];
}

void Document::editClues(const Grid& clues, const QString& undoText, std::optional<Cell> cell)
{
    Position edited = puzzle();
    for (Cell filled : clues.filledCells() - edited.clues.filledCells()) {
        edited.entries.set(filled, std::nullopt);
        edited.notes[filled] = {};
    }
    edited.clues = clues;
    editPuzzle(edited, undoText, cell);
}

void Document::editPuzzle(const Position& puzzle, const QString& undoText, std::optional<Cell> cell)
{
    if (puzzle == m_puzzles[m_current])
        return;
    std::vector<Position> puzzles = m_puzzles;
    puzzles[m_current] = puzzle;
    m_undoStack.push(new Change(*this, undoText, std::move(puzzles), m_current, cell));
}

void Document::addPuzzles(std::vector<Position> puzzles, const QString& undoText)
{
    if (puzzles.empty())
        return;
    const bool fills = m_puzzles == std::vector{Position()};
    if (!fills)
        puzzles.insert(puzzles.begin(), m_puzzles.begin(), m_puzzles.end());
    m_undoStack.push(
        new Change(*this, undoText, std::move(puzzles), fills ? 0 : m_puzzles.size(), {}));
}

} // namespace crosshatch::internal
