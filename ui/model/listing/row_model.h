#pragma once

#include <QAbstractTableModel>

namespace crosshatch::internal {

/// A table whose rows may all change at once. A view takes longer over a reset or a change of
/// layout than the user should wait for with millions of rows, so rows here are mere places:
/// they come and go at the end, and show whatever is there now.
class RowModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override;

protected:
    /// While rows are being removed, data() may be asked about one that has nothing to show.
    void showRows(int count);

private:
    int m_rowCount = 0;
};

} // namespace crosshatch::internal
