#pragma once

#include "ui/model/workbench/board_state.h"
#include "ui/model/workbench/hint.h"

#include <QAbstractTableModel>

namespace crosshatch::internal {

/// The 9x9 grid: the document's current puzzle, with what the playback shows laid over it.
/// Editing a cell edits the puzzle, or the user's attempt at it, and the playback starts afresh
/// from the result.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    BoardModel(Document& document, Attempt& attempt, Playback& playback, QObject* parent = nullptr);

    static Cell cellOf(const QModelIndex& index) { return Cell::at(index.row(), index.column()); }
    QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }

    /// What the playback starts from.
    const Position& position() const { return m_position; }
    const BoardState& state() const { return m_state; }
    bool isSolving() const { return m_attempt.isActive(); }
    Hint& hint() { return m_hint; }
    void setShowsCandidates(bool shows);
    void setMarksMistakes(bool marks);
    /// Whether a digit entered while solving is a pencil mark.
    void setWritesNotes(bool writes) { m_writesNotes = writes; }
    void toggleNote(Candidate candidate);
    /// Gives one cell a description for screen readers, in place of the last.
    void setRemark(Cell cell, const QString& text) { m_remark = {cell, text}; }
    void setMendMarks(const MendMarks& marks);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Takes a digit from 1 to 9, or 0 for a blank.
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

signals:
    /// Another puzzle is shown.
    void puzzleReplaced();
    /// An edit, or the undoing of one, was about this cell.
    void cellEdited(crosshatch::internal::Cell cell);

private:
    void editAttempt(Cell cell, int value);
    void reload();
    void refresh();
    BoardState currentState() const;
    QString describe(Cell cell) const;

    Document& m_document;
    Attempt& m_attempt;
    Playback& m_playback;
    Hint m_hint{m_attempt, m_playback};
    Position m_position;
    BoardState m_state;
    std::pair<Cell, QString> m_remark;
    MendMarks m_mendMarks;
    bool m_showsCandidates = false;
    bool m_marksMistakes = false;
    bool m_writesNotes = false;
};

} // namespace crosshatch::internal
