#pragma once

#include "core/board/candidate_set.h"
#include "core/exact/solver.h"
#include "core/step/step.h"
#include "ui/model/game/game_links.h"
#include "ui/model/game/move_record.h"

#include <QUndoStack>

#include <map>
#include <memory>

namespace crosshatch::internal {

/// The user's own solving of the document's current puzzle. It has its own history and is kept in
/// the progress store, so it never changes the document.
class Game : public QObject {
    Q_OBJECT

public:
    explicit Game(GameLinks& links);
    ~Game() override { storeTime(); }

    /// Turns to the game that the current puzzle shows, or else to the entries and marks that came
    /// with it. `outcome` is that of its clues.
    void open(const Outcome& outcome);
    /// Takes in the moves that other windows have made, and any change of game.
    void reload();

    /// Stores it before its first move, for a puzzle that could not be had again.
    void begin() { store(m_state); }

    /// Nothing until it is in the store, as it is from its first move or hint on.
    const std::optional<GameId>& id() const { return m_id; }
    const GameState& state() const { return m_state; }
    const Position& position() const { return m_state.position; }
    Progress progress() const { return progressOf(m_state); }
    /// Each game has its own, which begins with the moves in its record.
    QUndoStack* history() const { return m_history.get(); }
    CellSet wrongEntries() const;
    /// The clues and the entries that are right, with no marks.
    Position rightDigits() const;
    /// The open cells that were fully marked, and whose true digit has been rubbed out.
    CellSet cellsThatLostTheirDigit() const;
    /// What to reason from: the digits, less the candidates that the user has rightly ruled out.
    Board board() const;
    /// The same as if no wrong digit had been entered, nor any in `cell`, and `digit` had not been
    /// rubbed out there.
    Board boardToAskAbout(Cell cell, std::optional<Digit> digit) const;
    CellSet filteredCells() const;

    // These are kept with a game once it has a move, but are no moves themselves.

    void setFilter(const Filter& filter);
    /// The time is stored with each move, and now and then between them.
    void countSecond();
    void storeTime();
    /// Adds an event that is no move to the record, unless it repeats the last one.
    void recordEvent(GameEvent::Kind kind);

    // Each of the rest is one undoable move, or does nothing. Clues are locked. With
    // `fromCandidates`, a cell starts from its automatic marks, as the user sees them.

    /// Also rubs the digit out of the marks of the cells' peers, for as long as it stays.
    void enter(CellSet cells, Digit digit, GameEvent::Kind kind = GameEvent::Kind::OwnMove);
    /// Enters the digit of each cell that shows just one mark.
    void enterLoneMarks(CellSet cells, bool fromCandidates);
    /// Clears each cell's entry, or if it has none its marks, or failing those its colours.
    void erase(CellSet cells);
    /// Rubs the mark out if every cell has it, or any fully marked one. Otherwise writes it.
    void toggleNote(CellSet cells, Digit digit, bool fromCandidates);
    /// Marks every digit that no placed digit rules out.
    void fillNotes();
    /// Both take the colour off again if all have it already.
    void colourCells(CellSet cells, Colour colour);
    /// If none of the cells shows the mark, it is written too.
    void colourMarks(CellSet cells, Digit digit, Colour colour, bool fromCandidates);
    void clearColours();
    /// Makes steps that start from `board()`, as one move. A cell that loses a candidate is fully
    /// marked.
    void apply(std::span<const Step> steps);
    /// Also gives back the marks that they rubbed out.
    void removeWrongEntries();
    /// Goes on from a position that the solver reached. Entries stay where it has no digit, but for
    /// those in `withdrawn`.
    void takeOver(const Board& board, bool withNotes, CellSet withdrawn = {});
    /// For corrections to the entries and marks that were read from a picture.
    void takeCorrections(const Position& read, const Position& corrected);
    /// A game from elsewhere is left as it is.
    void restart();

signals:
    /// The game changed by a move, which was about `cells`.
    void moved(crosshatch::internal::CellSet cells);
    void filterChanged();

private:
    class MoveCommand;

    /// For the text of Undo.
    static QString nameOf(CellSet cells);
    void takeOrigin();
    void takeShownGame();
    CellSet fullyMarked() const;
    /// The marks on the board. A filled cell has none.
    CandidateSet shownMarks(bool fromCandidates) const;
    /// The state to make a move in. It remembers which cells are fully marked now, and forgets
    /// corner marks that have been rubbed out.
    GameState next() const;
    void setMark(GameState& after, Candidate mark, bool isMarked, bool fromCandidates) const;
    void restoreHistory();
    GameEvent newEvent(GameEvent::Kind kind, const Move& move = {}) const;
    void make(GameEvent event);
    void push(GameState after, const QString& undoText, CellSet cells = {},
              GameEvent::Kind kind = GameEvent::Kind::OwnMove);
    void store(const GameState& after);
    void keepIfStored(const GameState& after);

    GameLinks& m_links;
    /// After a correction it still has the earlier clues.
    std::optional<GameId> m_id;
    GameState m_state;
    int m_unstoredSeconds = 0;
    /// The kind of the last event, and the record as that left it.
    std::pair<GameEvent::Kind, QByteArray> m_lastEvent;
    /// The time and the record of puzzles that were left before their first move, by their clues.
    std::map<std::string, std::pair<int, QByteArray>> m_unbegun;
    /// While it is set, the history's commands make no moves.
    bool m_isRestoring = false;
    Outcome m_outcome;
    std::shared_ptr<QUndoStack> m_history;
    /// By the name of the game's file. A game shares its history with its corrections.
    std::map<QString, std::shared_ptr<QUndoStack>> m_histories;
};

} // namespace crosshatch::internal
