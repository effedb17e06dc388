#include "ui/paint/tridagon_painter.h"

#include "core/techniques/exotic/tridagon.h"

namespace crosshatch::internal {

void TridagonPainter::paintBelow()
{
    StagedPainter::paintBelow();
    const CellSet contrary = step().marks[1].cells;
    const CellSet alike = step().marks[0].cells - contrary;
    const auto crossing = [](Cell cell) { return (cell.row() + cell.column()) % 3; };
    const bool contraryRises = crossing(contrary.first()) == crossing(contrary.last());
    const QPointF down(contraryRises ? 0.42 : -0.42, 0.42);
    const QPointF contraryDown(-down.x(), down.y());

    const Canvas::Fade fade(canvas(), presence());
    paintStripes(alike, down, Ink::Base);
    paintStripes(contrary, contraryDown, Ink::Cover);
    const CellSet firstBox = alike & cellsOf(House::box(alike.first().box()));
    paintHeads(firstBox, down, Ink::Base, TridagonStage::FirstArrow);
    paintHeads(alike - firstBox, down, Ink::Base, TridagonStage::LikeArrows);
    // One neighbour wants it to point down, and the other wants it to point the opposite way.
    for (QPointF direction : {contraryDown, -contraryDown})
        paintHeads(contrary, direction, Ink::Removed, TridagonStage::ContraryArrow);
}

void TridagonPainter::paintStripes(CellSet cells, QPointF slope, Ink ink)
{
    const Canvas::Fade fade(canvas(), 0.35 * progressOfStage(TridagonStage::Diagonals));
    const QPointF reach = 0.75 * slope * canvas().layout().cellSize();
    canvas().painter().setPen(canvas().pen(canvas().theme().vivid(ink), 0.1));
    for (Cell cell : cells)
        canvas().painter().drawLine(canvas().layout().centreOf(cell) - reach,
                                    canvas().layout().centreOf(cell) + reach);
}

void TridagonPainter::paintHeads(CellSet cells, QPointF direction, Ink ink, int stage)
{
    const Canvas::Fade fade(canvas(), 0.6 * progressOfStage(stage));
    const QPointF reach = direction * canvas().layout().cellSize();
    canvas().painter().setPen(Qt::NoPen);
    canvas().painter().setBrush(canvas().theme().vivid(ink));
    for (Cell cell : cells) {
        const QPointF tip = canvas().layout().centreOf(cell) + reach;
        canvas().painter().drawPolygon(
            QPolygonF({tip, tip - QPointF(reach.x(), 0), tip - QPointF(0, reach.y())}));
    }
}

} // namespace crosshatch::internal
