#include "ui/paint/check_painter.h"

namespace crosshatch::internal {
namespace {

constexpr Ink doubtfulInk = Ink::Witness;
constexpr Ink correctedInk = Ink::Extra;

void paintSignedFrames(Canvas& canvas, CellSet cells, Ink ink, Qt::PenStyle style,
                       const QString& sign)
{
    for (Cell cell : cells) {
        canvas.outline({cell}, canvas.pen(canvas.theme().ink(ink), 0.04, style), 0.06);
        canvas.letter(sign, {cell, Digit::fromValue(1)}, ink);
    }
}

} // namespace

void paintCheckTints(Canvas& canvas, const CheckMarks& marks)
{
    canvas.fill(marks.doubtful, canvas.theme().tint(doubtfulInk));
    canvas.fill(marks.corrected, canvas.theme().tint(correctedInk));
}

void paintCheckMarks(Canvas& canvas, const CheckMarks& marks)
{
    paintSignedFrames(canvas, marks.doubtful, doubtfulInk, Qt::DashLine, QStringLiteral("?"));
    paintSignedFrames(canvas, marks.corrected, correctedInk, Qt::SolidLine, QStringLiteral("!"));
}

} // namespace crosshatch::internal
