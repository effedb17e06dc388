#pragma once

#include "core/board/board.h"
#include "core/exact/solver.h"
#include "ui/model/game/progress_store.h"

#include <QUndoStack>

#include <map>
#include <memory>

namespace crosshatch::internal {

/// The user's own solving of a puzzle. It has its own history and is kept in the progress store, so
/// it never changes the document.
class Game : public QObject {
    Q_OBJECT

public:
    explicit Game(ProgressStore& store);

    /// Turns to the stored game of a puzzle, or else to the entries and marks that came with it.
    void open(const Position& puzzle, const Outcome& outcome);
    /// Like `open`, but the game so far and its history go along to the corrected puzzle.
    void followCorrection(const Position& puzzle, const Outcome& outcome);
    /// Takes in the moves that other windows have made.
    void reload();

    const Position& position() const { return m_position; }
    Progress progress() const { return progressOf(m_position); }
    /// Each puzzle keeps its own for as long as the program runs.
    QUndoStack* history() const { return m_history.get(); }
    /// Whether there is a game to go back to, once the clues are sound again.
    bool isWaiting() const { return m_carried || progress() == Progress::Started; }
    /// All stored games, and the one that waits while its clues are being corrected.
    std::vector<Position> allGames() const;
    CellSet wrongEntries() const;
    /// The open cells whose pencil marks have dropped the true digit.
    CellSet wrongNotes() const;

    // Each of the rest is one undoable move, or does nothing. Clues are locked.

    /// Also rubs the digit out of the marks of the cells' peers.
    void enter(CellSet cells, Digit digit);
    /// Clears each cell's entry, or if it has none, its marks.
    void erase(CellSet cells);
    /// With `fromCandidates`, a cell starts from its automatic marks, as the user sees them.
    void toggleNote(CellSet cells, Digit digit, bool fromCandidates);
    /// Marks every digit that no placed digit rules out.
    void fillNotes();
    /// Goes on from a position that the solver reached. Entries stay where it has no digit.
    void takeOver(const Board& board, bool withNotes);
    /// For entries that were read from a picture. The pencil marks stay.
    void replaceEntries(const Grid& entries);
    void restart();

signals:
    /// The position changed by a move, which was about `cells`.
    void moved(crosshatch::internal::CellSet cells);

private:
    class MoveCommand;

    void make(const Move& move);
    void push(const Position& after, const QString& undoText, CellSet cells = {});

    ProgressStore& m_store;
    Position m_position;
    Outcome m_outcome;
    std::shared_ptr<QUndoStack> m_history;
    /// By the puzzle's SDM string. A puzzle shares its history with its corrections.
    std::map<std::string, std::shared_ptr<QUndoStack>> m_histories;
    /// The game that waits while its clues are being corrected.
    std::optional<Position> m_carried;
};

} // namespace crosshatch::internal
