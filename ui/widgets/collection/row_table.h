#pragma once

#include <QTableView>

namespace crosshatch::internal {

/// A plain list of rounded rows. It is a table view since no other copes with millions of them.
/// Its delegate draws text only.
class RowTable : public QTableView {
public:
    RowTable(int linesPerRow, QWidget* parent);

    void setModel(QAbstractItemModel* model) override;
    /// Without listing every selected cell, as selectedIndexes() would.
    std::vector<int> selectedRows() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last,
                     const QList<int>& roles) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;
    void keyboardSearch(const QString& text) override;

private:
    void fitRowsToFont();

    int m_linesPerRow;
};

} // namespace crosshatch::internal
