#include "tests/support/drawn_grids.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>

namespace crosshatch::internal {
namespace {

/// As an outline, which looks the same on any device and at any angle.
void drawDigit(QPainter& painter, QPointF centre, double size, Digit digit, const QColor& colour,
               bool isBold = false)
{
    QFont font("DejaVu Sans");
    font.setPixelSize(qRound(size));
    font.setBold(isBold);
    QPainterPath path;
    path.addText(0, 0, font, QString::number(digit.value()));
    painter.fillPath(path.translated(centre - path.boundingRect().center()), colour);
}

} // namespace

void drawGrid(QPainter& painter, const QRectF& area, const Position& position, const GridLook& look)
{
    const double side = area.width() / 9;
    const auto at = [&](double x, double y) { return area.topLeft() + side * QPointF(x, y); };
    painter.setRenderHint(QPainter::Antialiasing);
    for (Cell cell : CellSet::all()) {
        const QRectF square(at(cell.column(), cell.row()), QSizeF(side, side));
        if (position.clues[cell] && look.shading.isValid())
            painter.fillRect(square, look.shading);
        if (const std::optional<Digit> clue = position.clues[cell])
            drawDigit(painter, square.center(), 0.7 * side, *clue, look.clues, look.hasBoldClues);
        if (const std::optional<Digit> entry = position.entries[cell])
            drawDigit(painter, square.center(), 0.7 * side, *entry, look.entries);
        for (Digit note : position.notes[cell]) {
            const QPoint place(note.index() % 3 - 1, note.index() / 3 - 1);
            drawDigit(painter, square.center() + 0.3 * side * QPointF(place), 0.27 * side, note,
                      look.entries);
        }
    }
    const int first = look.hasBorder ? 0 : 1;
    for (int line = first; line <= 9 - first; ++line) {
        painter.setPen(QPen(look.lines, side / (line % 3 == 0 ? 16 : 48)));
        painter.drawLine(at(line, 0), at(line, 9));
        painter.drawLine(at(0, line), at(9, line));
    }
}

QImage pictureOf(const Position& position, const GridLook& look, const QTransform& view)
{
    const QPointF middle = drawnGridArea.center();
    QImage picture(2 * QSizeF(middle.x(), middle.y()).toSize(),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(look.page);
    QPainter painter(&picture);
    painter.setTransform(view * QTransform::fromTranslate(middle.x(), middle.y()));
    drawGrid(painter, drawnGridArea.translated(-middle), position, look);
    return picture;
}

QByteArray encoded(const QImage& picture, const char* format)
{
    QBuffer file;
    picture.save(&file, format);
    return file.data();
}

} // namespace crosshatch::internal
