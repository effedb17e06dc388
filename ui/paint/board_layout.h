#pragma once

#include "core/board/geometry.h"

#include <QRectF>
#include <QTransform>

#include <optional>

namespace crosshatch::internal {

/// Where things are on a board that is drawn into some area.
class BoardLayout {
public:
    enum class Labels : bool { Hidden, Shown };

    /// The largest board that fits, centred. Cells are whole multiples of `pixel`, the size of a
    /// device pixel, which keeps lines crisp.
    explicit BoardLayout(const QRectF& area, Labels labels = Labels::Shown, double pixel = 1);

    const QRectF& grid() const { return m_grid; }
    double cellSize() const { return m_grid.width() / 9; }
    /// The room above and left of the grid for its labels; 0 without them.
    double labelSize() const { return m_labelSize; }
    /// A line width of about `fraction` of a cell, in whole device pixels.
    double stroke(double fraction) const;

    QRectF rectOf(Cell cell) const;
    /// The smallest rectangle around `cells`.
    QRectF rectOf(CellSet cells) const;
    QPointF centreOf(Cell cell) const { return rectOf(cell).center(); }
    /// Where the pencil mark stands.
    QPointF centreOf(Candidate candidate) const { return fromCells().map(spotOf(candidate)); }
    /// The same on a board of any size: in cells, from the grid's top left corner.
    static QPointF spotOf(Candidate candidate);
    /// From such lengths in cells to this board.
    QTransform fromCells() const;
    std::optional<Cell> cellAt(QPointF point) const;

    /// A device pixel's edge nearest to `coordinate`.
    double snapped(double coordinate) const;

private:
    double m_pixel;
    double m_labelSize = 0;
    QRectF m_grid;
};

} // namespace crosshatch::internal
