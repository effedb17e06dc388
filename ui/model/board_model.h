#pragma once

#include "ui/model/board_state.h"
#include "ui/model/document.h"
#include "ui/model/playback/playback.h"

#include <QAbstractTableModel>

namespace crosshatch::internal {

/// The 9x9 grid: the document's current puzzle, with what the playback shows laid over it.
/// Editing a cell edits the puzzle, and the playback starts afresh from the result.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    BoardModel(Document& document, Playback& playback, QObject* parent = nullptr);

    static Cell cellOf(const QModelIndex& index) { return Cell::at(index.row(), index.column()); }
    QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }

    /// What the playback starts from.
    const Position& position() const { return m_position; }
    const BoardState& state() const { return m_state; }
    void setShowsCandidates(bool shows);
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
    void reload();
    void refresh();
    BoardState currentState() const;
    QString describe(Cell cell) const;

    Document& m_document;
    Playback& m_playback;
    Position m_position;
    BoardState m_state;
    MendMarks m_mendMarks;
    bool m_showsCandidates = false;
};

} // namespace crosshatch::internal
