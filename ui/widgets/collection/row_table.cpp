#include "ui/widgets/collection/row_table.h"

#include "ui/paint/theme.h"
#include "ui/widgets/look/look.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>

#include <algorithm>

namespace crosshatch::internal {

RowTable::RowTable(int linesPerRow, QWidget* parent)
    : QTableView(parent)
    , m_linesPerRow(linesPerRow)
{
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setStretchLastSection(true);
    fitRowsToFont();
}

void RowTable::setModel(QAbstractItemModel* model)
{
    QTableView::setModel(model);
    // A header asks about every row to learn whether its column is selected, so it is shown none.
    auto* nothingSelected = new QItemSelectionModel(model, this);
    horizontalHeader()->setSelectionModel(nothingSelected);
    verticalHeader()->setSelectionModel(nothingSelected);
}

std::vector<int> RowTable::selectedRows() const
{
    QItemSelection ranges = selectionModel()->selection();
    std::sort(ranges.begin(), ranges.end(),
              [](const auto& one, const auto& other) { return one.top() < other.top(); });
    std::vector<int> rows;
    for (const QItemSelectionRange& range : ranges)
        for (int row = std::max(range.top(), rows.empty() ? 0 : rows.back() + 1),
                 last = range.bottom();
             row <= last; ++row)
            rows.push_back(row);
    return rows;
}

void RowTable::paintEvent(QPaintEvent* event)
{
    {
        const Theme theme = Theme::of(palette());
        QPainter painter(viewport());
        for (int row = std::max(rowAt(0), 0);
             row < model()->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row) {
            const bool isSelected = selectionModel()->isSelected(model()->index(row, 0));
            const bool isFocused = hasFocus() && row == currentIndex().row();
            const QRectF area(0, rowViewportPosition(row), viewport()->width(), rowHeight(row));
            paintRow(painter, area, theme, isSelected, isFocused);
        }
    }
    QTableView::paintEvent(event);
}

void RowTable::changeEvent(QEvent* event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitRowsToFont();
}

void RowTable::dataChanged(const QModelIndex& first, const QModelIndex& last,
                           const QList<int>& roles)
{
    // A table's own handling walks over every row of the range.
    if (first == last)
        QTableView::dataChanged(first, last, roles);
    viewport()->update();
}

void RowTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    // For the sake of screen readers, a table lists every cell of both. They get the first row.
    const auto firstRowOf = [this](const QItemSelection& selection) {
        if (selection.empty() || !selection.front().isValid())
            return QItemSelection();
        const int row = selection.front().top();
        return QItemSelection(model()->index(row, 0), model()->index(row, 0));
    };
    QTableView::selectionChanged(firstRowOf(selected), firstRowOf(deselected));
    viewport()->update();
}

void RowTable::keyboardSearch(const QString& /*text*/)
{
    // It would read every row.
}

void RowTable::fitRowsToFont()
{
    verticalHeader()->setDefaultSectionSize((m_linesPerRow - 1) * fontMetrics().height()
                                            + lineHeight(fontMetrics()));
}

} // namespace crosshatch::internal
