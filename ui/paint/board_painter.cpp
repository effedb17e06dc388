#include "ui/paint/board_painter.h"

#include "ui/paint/check_painter.h"
#include "ui/paint/colour_painter.h"
#include "ui/paint/mend_painter.h"
#include "ui/paint/pointer_painter.h"
#include "ui/paint/step_painter.h"

namespace crosshatch::internal {
namespace {

struct DigitLook {
    Canvas::Face face;
    Ink ink;
};

DigitLook lookOf(Author author)
{
    static constexpr std::array<DigitLook, 4> looks{{{Canvas::Face::Clue, Ink::Plain},
                                                     {Canvas::Face::Italic, Ink::Focus},
                                                     {Canvas::Face::Regular, Ink::Placed},
                                                     {Canvas::Face::Regular, Ink::Extra}}};
    return looks[static_cast<int>(author)];
}

void paintCellTints(Canvas& canvas, const BoardPicture& picture)
{
    const Theme& theme = canvas.theme();
    canvas.painter().fillRect(canvas.layout().grid(), theme.paper);
    paintPointerTints(canvas, picture);
    canvas.fill(picture.state.hinted, theme.tint(Ink::Focus));
    canvas.fill(picture.state.clashes | picture.state.mistakes, theme.tint(Ink::Removed));
    if (picture.state.isFinished)
        canvas.fill(CellSet::all(), (picture.state.paused | picture.state.slipped).empty()
                                        ? theme.tint(Ink::Placed)
                                        : theme.paper);
    canvas.fill(picture.state.paused, theme.tint(Ink::Base));
    canvas.fill(picture.state.slipped, theme.tint(Ink::Removed));
    paintMendTints(canvas, picture.state.mend);
    paintCheckTints(canvas, picture.state.check);
}

void paintGridLines(Canvas& canvas)
{
    const BoardLayout& layout = canvas.layout();
    const QRectF& grid = layout.grid();
    const auto paintLines = [&](int every, double width, const QColor& colour) {
        const double before = layout.snapped(width / 2);
        for (int line = 0; line <= 9; line += every) {
            const double offset = line * layout.cellSize();
            const QPointF corner = grid.topLeft() - QPointF(before, before);
            const double length = grid.width() + width;
            canvas.painter().fillRect(QRectF(corner.x() + offset, corner.y(), width, length),
                                      colour);
            canvas.painter().fillRect(QRectF(corner.x(), corner.y() + offset, length, width),
                                      colour);
        }
    };
    paintLines(1, layout.stroke(0.012), canvas.theme().cellLine);
    paintLines(3, layout.stroke(0.036), canvas.theme().boxLine);
}

void paintGridLabels(Canvas& canvas)
{
    const BoardLayout& layout = canvas.layout();
    constexpr double labelScale = 0.85;
    const double away = (layout.cellSize() + layout.labelSize()) / 2 + layout.stroke(0.03);
    for (Digit label : DigitSet::all()) {
        const QPointF left = layout.centreOf(Cell::at(label.index(), 0)) - QPointF(away, 0);
        const QPointF above = layout.centreOf(Cell::at(0, label.index())) - QPointF(0, away);
        for (QPointF centre : {left, above})
            canvas.digit(label, centre, Canvas::Face::Note, canvas.theme().quiet, labelScale);
    }
}

void paintPlacedDigits(Canvas& canvas, const BoardPicture& picture)
{
    const Theme& theme = canvas.theme();
    const BoardState& state = picture.state;
    for (Cell cell : state.digits.filledCells() - state.mend.changed) {
        auto [face, ink] = lookOf(state.authors[cell]);
        // Among the steps, green is only for the digit that is being found.
        if (picture.scene != nullptr && ink == Ink::Placed)
            ink = Ink::Plain;
        const QColor colour =
            theme.ink((state.clashes | state.mistakes).contains(cell) ? Ink::Removed : ink);
        if (state.authors[cell] == Author::Assumption) {
            const bool isRoot = state.assumed.contains(cell);
            canvas.outline(
                {cell}, isRoot ? canvas.pen(colour, 0.04) : canvas.pen(colour, 0.02, Qt::DashLine),
                0.12);
        }
        canvas.digit(*state.digits[cell], canvas.layout().centreOf(cell), face, colour);
    }
}

/// The pencil marks that a filter leaves undimmed.
CandidateSet marksPassingFilter(const BoardState& state)
{
    const Filter& filter = state.filter;
    return {filter.isOn() ? state.filtered : CellSet::all(),
            filter.digit && !filter.pairs ? DigitSet{*filter.digit} : DigitSet::all()};
}

void paintPencilMarks(Canvas& canvas, const BoardState& state, const StepPainter* step)
{
    const Theme& theme = canvas.theme();
    const CellSet covered = step != nullptr ? step->coveredCells() : CellSet();
    const CandidateSet lit = marksPassingFilter(state);
    const QColor dimmed = theme.dimmedNote();
    for (Cell cell : CellSet::all() - state.mend.changed) {
        const Canvas::Fade fade(canvas, covered.contains(cell) ? 1 - eased(step->moment().ask) : 1);
        // A dimmed mark would vanish on a colour.
        const bool isColoured = state.colours.cells[cell] != Colour::None;
        for (Digit digit : state.notes[cell]) {
            const QPointF centre = canvas.layout().centreOf({cell, digit});
            if (state.colours.marks[cell][digit] != Colour::None)
                canvas.digit(digit, centre, Canvas::Face::BoldNote, theme.ink(Ink::Plain));
            else
                canvas.digit(digit, centre, Canvas::Face::Note,
                             lit.contains({cell, digit}) || isColoured ? theme.quiet : dimmed);
        }
    }
}

/// A flag in the corner, for those who cannot tell the red of the digit.
void paintClashFlags(Canvas& canvas, CellSet clashes)
{
    const double side = 0.22 * canvas.layout().cellSize();
    canvas.painter().setPen(Qt::NoPen);
    canvas.painter().setBrush(canvas.theme().ink(Ink::Removed));
    for (Cell cell : clashes) {
        const QPointF corner = canvas.layout().rectOf(cell).topRight();
        canvas.painter().drawPolygon(
            QPolygonF({corner, corner - QPointF(side, 0), corner + QPointF(0, side)}));
    }
}

} // namespace

void paintBoard(Canvas& canvas, const BoardPicture& picture)
{
    const std::unique_ptr<StepPainter> step =
        picture.scene != nullptr ? StepPainter::create(canvas, *picture.scene, picture.moment)
                                 : nullptr;
    paintCellTints(canvas, picture);
    paintColours(canvas, picture.state);
    if (step)
        step->paintBelow();
    paintClashFlags(canvas, picture.state.clashes | picture.state.mistakes);
    paintGridLines(canvas);
    if (canvas.layout().labelSize() > 0)
        paintGridLabels(canvas);
    paintPlacedDigits(canvas, picture);
    if (canvas.hasPencilMarks())
        paintPencilMarks(canvas, picture.state, step.get());
    paintMendMarks(canvas, picture.state);
    paintCheckMarks(canvas, picture.state.check);
    if (step)
        step->paintAbove();
    for (Cell cell : picture.state.hinted)
        canvas.outline({cell}, canvas.pen(canvas.theme().ink(Ink::Focus), 0.02, Qt::DotLine), 0.05);
    paintPointers(canvas, picture);
}

} // namespace crosshatch::internal
