#pragma once

#include "core/board/position.h"

#include <QObject>
#include <QUndoStack>

#include <optional>
#include <vector>

namespace crosshatch::internal {

/// The open collection, the puzzle of it that is shown, and the one history of changes to both.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    QUndoStack* undoStack() { return &m_undoStack; }

    /// The current puzzle. There always is one.
    Position puzzle() const;

    /// One undoable edit of the current puzzle. A new clue displaces its cell's entry and notes.
    void editClues(const Grid& clues, const QString& undoText, std::optional<Cell> cell = {});
    /// One undoable edit of the current puzzle's clues, entries and notes.
    void editPuzzle(const Position& puzzle, const QString& undoText, std::optional<Cell> cell = {});
    /// Adds at the end and shows the first. A lone empty puzzle is filled rather than kept.
    void addPuzzles(std::vector<Position> puzzles, const QString& undoText);

signals:
    /// Another puzzle or file is now shown.
    void currentPuzzleChanged();
    /// The current puzzle's content changed, at `cell` if the edit named one.
    void puzzleEdited(std::optional<crosshatch::internal::Cell> cell);

private:
    class Change;

    std::vector<Position> m_puzzles{Position()};
    std::size_t m_current = 0;
    QUndoStack m_undoStack;
};

} // namespace crosshatch::internal
