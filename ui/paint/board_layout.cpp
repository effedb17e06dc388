#include "ui/paint/board_layout.h"

#include <algorithm>
#include <cmath>

namespace crosshatch::internal {

BoardLayout::BoardLayout(const QRectF& area, Labels labels, double pixel)
    : m_pixel(pixel)
{
    const double side = std::min(area.width(), area.height());
    // Outlines are centred on the grid's edge, so they need some room beyond it.
    const double rim = side / 180;
    if (labels == Labels::Shown)
        m_labelSize = side / 24;
    const double cell =
        std::max(1.0, std::floor((side - m_labelSize - 2 * rim) / 9 / pixel)) * pixel;
    const double toCorner = (m_labelSize - 9 * cell) / 2;
    m_grid = {snapped(area.center().x() + toCorner), snapped(area.center().y() + toCorner),
              9 * cell, 9 * cell};
}

double BoardLayout::stroke(double fraction) const
{
    return std::max(m_pixel, snapped(cellSize() * fraction));
}

QRectF BoardLayout::rectOf(Cell cell) const
{
    const double size = cellSize();
    return {m_grid.left() + cell.column() * size, m_grid.top() + cell.row() * size, size, size};
}

QRectF BoardLayout::rectOf(CellSet cells) const
{
    QRectF bounds;
    for (Cell cell : cells)
        bounds |= rectOf(cell);
    return bounds;
}

QPointF BoardLayout::spotOf(Candidate candidate)
{
    const int across = candidate.digit.index() % 3 - 1;
    const int down = candidate.digit.index() / 3 - 1;
    return QPointF(candidate.cell.column() + 0.5, candidate.cell.row() + 0.5)
           + QPointF(across, down) * 0.3;
}

QTransform BoardLayout::fromCells() const
{
    return {cellSize(), 0, 0, cellSize(), m_grid.left(), m_grid.top()};
}

std::optional<Cell> BoardLayout::cellAt(QPointF point) const
{
    const QPointF inCells = (point - m_grid.topLeft()) / cellSize();
    if (inCells.x() < 0 || inCells.y() < 0 || inCells.x() >= 9 || inCells.y() >= 9)
        return std::nullopt;
    return Cell::at(static_cast<int>(inCells.y()), static_cast<int>(inCells.x()));
}

double BoardLayout::snapped(double coordinate) const
{
    return std::round(coordinate / m_pixel) * m_pixel;
}

} // namespace crosshatch::internal
