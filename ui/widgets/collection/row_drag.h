#pragma once

#include <QTableView>
#include <QTimer>

#include <functional>
#include <optional>

namespace crosshatch::internal {

/// Lets the selected rows of a table be dragged to another place in it. Qt's own drag and drop
/// lists every selected cell first, which takes seconds with a million rows.
class RowDrag : public QObject {
    Q_OBJECT

public:
    RowDrag(QTableView& table, std::function<bool()> isAllowed);

signals:
    /// Just above `row`, which may be one past the last.
    void dropped(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeMouse(const QMouseEvent& event);
    void scrollAtEdge();
    void showTarget();
    int targetRow() const;
    void end();

    QTableView& m_table;
    std::function<bool()> m_isAllowed;
    std::optional<QPoint> m_pressed;
    QPoint m_pointer;
    /// It runs for as long as rows are being dragged.
    QTimer m_scrolling;
    /// The line at which they would land. It is made by the first drag.
    QWidget* m_line = nullptr;
};

} // namespace crosshatch::internal
