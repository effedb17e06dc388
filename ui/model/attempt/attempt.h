#pragma once

#include "core/board/board.h"
#include "core/exact/solver.h"
#include "ui/model/attempt/progress_store.h"
#include "ui/model/document/document.h"

#include <map>

namespace crosshatch::internal {

/// The user's own solving of the current puzzle. It has its own history and is kept in the
/// progress store, so it never changes the document.
class Attempt : public QObject {
    Q_OBJECT

public:
    Attempt(Document& document, ProgressStore& store);

    /// Whether the user is solving, rather than entering clues.
    bool isActive() const { return m_active; }
    /// Only a puzzle with exactly one solution can be attempted.
    bool isPossible() const { return m_outcome.verdict == Verdict::Unique; }
    void setActive(bool active);
    /// The current puzzle's. Each keeps its own for as long as the program runs.
    QUndoStack* undoStack() { return &m_histories[m_position.clues.toSdm()]; }

    const Position& position() const { return m_position; }
    bool isFinished() const { return progressOf(m_position) == Progress::Finished; }
    bool isUnderWay() const { return m_active && progressOf(m_position) == Progress::Started; }
    CellSet wrongEntries() const;
    /// The open cells whose notes have dropped the true digit.
    CellSet wrongNotes() const;

    // Each of the rest is one undoable edit, or does nothing. Clues are locked.

    /// Also rubs the digit out of the notes of the cell's peers.
    void enter(Candidate candidate);
    /// Clears the entry, or if there is none, the notes.
    void clear(Cell cell);
    /// `shown` is the cell's notes as the user sees them, automatic ones included.
    void toggleNote(Candidate candidate, DigitSet shown);
    /// Notes every digit that no placed digit rules out.
    void fillNotes();
    /// Goes on from a position that the solver reached.
    void takeOver(const Board& board, bool withNotes);
    void restart();

signals:
    void activeChanged();
    /// The user made a move, or took one back.
    void moved();
    /// The position changed, at `cell` if an edit named one.
    void changed(std::optional<crosshatch::internal::Cell> cell);

private:
    class Move;

    /// With `resumes`, a game in the store is taken up again.
    void followDocument(bool resumes);
    void activate(bool active);
    void edit(const Position& edited, const QString& undoText, std::optional<Cell> cell = {});

    Document& m_document;
    ProgressStore& m_store;
    bool m_active = false;
    /// The user's own choice of mode, which lasts from puzzle to puzzle.
    bool m_isChosen = false;
    Position m_position;
    Outcome m_outcome;
    /// By the puzzle's SDM string.
    std::map<std::string, QUndoStack> m_histories;
};

} // namespace crosshatch::internal
