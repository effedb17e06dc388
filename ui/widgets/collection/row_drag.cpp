#include "ui/widgets/collection/row_drag.h"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QScrollBar>

namespace crosshatch::internal {

RowDrag::RowDrag(QTableView& table, std::function<bool()> isAllowed)
    : QObject(&table)
    , m_table(table)
    , m_isAllowed(std::move(isAllowed))
{
    table.installEventFilter(this);
    table.viewport()->installEventFilter(this);
    m_scrolling.setInterval(60);
    connect(&m_scrolling, &QTimer::timeout, this, &RowDrag::scrollAtEdge);
}

bool RowDrag::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseMove
        || type == QEvent::MouseButtonRelease)
        return watched != &m_table && takeMouse(*static_cast<QMouseEvent*>(event));
    if (type == QEvent::ShortcutOverride && m_scrolling.isActive()
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        end();
        return true;
    }
    return false;
}

bool RowDrag::takeMouse(const QMouseEvent& event)
{
    m_pointer = event.pos();
    const bool isDragging = m_scrolling.isActive();
    if (event.type() == QEvent::MouseButtonPress) {
        end();
        if (event.button() == Qt::LeftButton && event.modifiers() == Qt::NoModifier && m_isAllowed()
            && m_table.rowAt(m_pointer.y()) >= 0)
            m_pressed = m_pointer;
        return false;
    }
    if (event.type() == QEvent::MouseButtonRelease) {
        end();
        if (isDragging)
            emit dropped(targetRow());
        return isDragging;
    }
    if (m_pressed
        && (isDragging
            || (m_pointer - *m_pressed).manhattanLength() >= QApplication::startDragDistance())) {
        if (!isDragging)
            m_scrolling.start();
        m_table.viewport()->setCursor(Qt::ClosedHandCursor);
        showTarget();
    }
    return m_pressed.has_value();
}

/// The farther beyond the edge, the faster.
void RowDrag::scrollAtEdge()
{
    const int margin = m_table.verticalHeader()->defaultSectionSize() / 2;
    const int beyond = m_pointer.y()
                       - std::clamp(m_pointer.y(), margin,
                                    std::max(margin, m_table.viewport()->height() - margin));
    const int rows = beyond == 0 ? 0 : beyond / margin + (beyond > 0 ? 1 : -1);
    m_table.verticalScrollBar()->setValue(m_table.verticalScrollBar()->value() + rows);
    showTarget();
}

void RowDrag::showTarget()
{
    if (m_line == nullptr) {
        m_line = new QWidget(m_table.viewport());
        m_line->setAutoFillBackground(true);
        m_line->setBackgroundRole(QPalette::Highlight);
    }
    const int row = targetRow();
    const int y = row == 0 ? 1 : m_table.rowViewportPosition(row - 1) + m_table.rowHeight(row - 1);
    m_line->setGeometry(2, y - 1, m_table.viewport()->width() - 4, 2);
    m_line->show();
}

int RowDrag::targetRow() const
{
    const int y = std::clamp(m_pointer.y(), 0, m_table.viewport()->height() - 1);
    const int row = m_table.rowAt(y);
    if (row < 0)
        return m_table.model()->rowCount();
    return y - m_table.rowViewportPosition(row) < m_table.rowHeight(row) / 2 ? row : row + 1;
}

void RowDrag::end()
{
    m_pressed.reset();
    m_scrolling.stop();
    m_table.viewport()->unsetCursor();
    if (m_line != nullptr)
        m_line->hide();
}

} // namespace crosshatch::internal
