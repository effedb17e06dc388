#pragma once

#include "ui/model/workbench/board_state.h"
#include "ui/model/workbench/workbench.h"

#include <QAbstractTableModel>

namespace crosshatch::internal {

/// Presents what the workbench shows as a 9x9 table. Input goes to the mode's Tool.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit BoardModel(Workbench& bench, QObject* parent = nullptr);

    static Cell cellOf(const QModelIndex& index) { return Cell::at(index.row(), index.column()); }
    QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }

    const BoardState& state() const { return m_state; }
    /// Gives one cell a description for screen readers, in place of the last.
    void setRemark(Cell cell, const QString& text) { m_remark = {cell, text}; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void refresh();
    BoardState currentState() const;
    BoardState stateOfAnswer(const Question& question) const;
    BoardState stateOfReplay(const ReplayedMove& move) const;
    QString describe(Cell cell) const;
    QStringList describeTools(Cell cell) const;

    Workbench& m_bench;
    BoardState m_state;
    std::pair<Cell, QString> m_remark;
};

} // namespace crosshatch::internal
