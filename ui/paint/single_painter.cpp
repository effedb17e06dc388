#include "ui/paint/single_painter.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace crosshatch::internal {
namespace {

constexpr double rayWidth = 0.3;
constexpr double crossSize = 0.22;
/// The size of a hidden single's digit before it grows into place.
constexpr double foundScale = 0.85;

double cellsBetween(Cell one, Cell other)
{
    return std::hypot(one.row() - other.row(), one.column() - other.column());
}

} // namespace

FocusPainter::FocusPainter(Canvas& canvas, const Scene& scene, const Moment& moment)
    : StepPainter(canvas, scene, moment)
    , m_focus(mergedMarks(*scene.step, Role::Focus))
    , m_removedEarlier(mergedMarks(*scene.step, Role::RemovedEarlier))
    , m_placed(scene.step->placed)
{
    const std::size_t count = scene.step->marks.size() - 1;
    for (const Mark& mark : scene.step->marks)
        if (mark.role == Role::Witness)
            m_witnesses.push_back({{mark.cells.first(), mark.digits.first()},
                                   mark.houses.first(),
                                   moment.shown(m_witnesses.size(), count)});
    m_removedProgress = moment.shown(m_witnesses.size(), count);
}

QColor FocusPainter::focusColour() const
{
    const Theme& theme = canvas().theme();
    return blend(theme.ink(Ink::Focus), theme.ink(Ink::Removed), m_placed ? 0 : moment().conclude);
}

void FocusPainter::paintWitnessRings()
{
    for (const Witness& witness : m_witnesses) {
        const Canvas::Fade fade(canvas(), std::min(1.0, 3 * witness.progress));
        canvas().ringedDigit(witness.placed, Ink::Witness);
    }
}

void HouseFocusPainter::paintBelow()
{
    const Canvas::Fade fade(canvas(), presence());
    canvas().fill(litCells(), canvas().theme().tint(Ink::Focus));
    for (const Witness& witness : witnesses())
        paintRay(witness);
    if (placed()) {
        const Canvas::Fade lit(canvas(), moment().conclude);
        canvas().fill({placed()->cell}, canvas().theme().tint(Ink::Placed));
    }
}

void HouseFocusPainter::paintAbove()
{
    {
        const Canvas::Fade fade(canvas(), presence());
        canvas().outline(litCells(), canvas().pen(focusColour(), 0.055));
        paintWitnessRings();
        CellSet crossed;
        for (const Witness& witness : witnesses())
            crossed |= crossedBy(witness);
        for (Cell cell : crossed)
            canvas().cross(cell, Ink::Witness, crossSize);

        const Canvas::Fade earlier(canvas(), removedProgress());
        for (Cell cell : removedEarlier().cells)
            canvas().struckOut({cell, focus().digits.first()}, Ink::Removed);
    }
    if (placed()) {
        const Canvas::Fade fade(canvas(), moment().conclude);
        canvas().digit(placed()->digit, canvas().layout().centreOf(placed()->cell),
                       Canvas::Face::Regular, placedColour(),
                       std::lerp(foundScale, 1.0, eased(moment().place)));
    }
}

CellSet HouseFocusPainter::blockedBy(const Witness& witness) const
{
    return board().openCells() & litCells() & cellsOf(witness.via);
}

CellSet HouseFocusPainter::crossedBy(const Witness& witness) const
{
    CellSet crossed;
    for (Cell cell : blockedBy(witness))
        if (cellsBetween(witness.placed.cell, cell) <= rayLength(witness) + 0.25)
            crossed.insert(cell);
    return crossed;
}

double HouseFocusPainter::rayLength(const Witness& witness) const
{
    double farthest = 0;
    for (Cell cell : blockedBy(witness))
        farthest = std::max(farthest, cellsBetween(witness.placed.cell, cell));
    return farthest * eased(witness.progress);
}

/// Along a line one ray passes every cell. Within a box, each cell gets its own.
void HouseFocusPainter::paintRay(const Witness& witness)
{
    if (witness.progress == 0)
        return;
    const BoardLayout& layout = canvas().layout();
    const QPointF origin = layout.centreOf(witness.placed.cell);
    CellSet targets = blockedBy(witness);
    if (!witness.via.isBox() && !targets.empty())
        targets = {targets.first(), targets.last()};
    QPainterPath rays;
    for (Cell cell : targets) {
        const double reach =
            std::min(1.0, rayLength(witness) / cellsBetween(witness.placed.cell, cell));
        rays.moveTo(origin);
        rays.lineTo(origin + (layout.centreOf(cell) - origin) * reach);
    }
    const Canvas::Fade fade(canvas(), 1.7 * canvas().theme().tintStrength);
    canvas().painter().strokePath(rays,
                                  canvas().pen(canvas().theme().vivid(Ink::Witness), rayWidth));
}

void CellFocusPainter::paintBelow()
{
    const Canvas::Fade fade(canvas(), presence());
    canvas().fill(litCells(), canvas().theme().tint(Ink::Focus));
    if (placed()) {
        const Canvas::Fade lit(canvas(), moment().conclude);
        canvas().fill(focus().cells, canvas().theme().tint(Ink::Placed));
    }
}

void CellFocusPainter::paintAbove()
{
    {
        const Canvas::Fade fade(canvas(), presence());
        canvas().outline(focus().cells, canvas().pen(focusColour(), 0.055));
        paintWitnessRings();
        if (canvas().hasPencilMarks())
            paintNineDigits();
        else if (placed())
            canvas().growingDigit(*placed(), placedColour(), 1);
    }
    if (placed() && moment().place > 0)
        canvas().growingDigit(*placed(), placedColour(), eased(moment().place));
}

void CellFocusPainter::paintNineDigits()
{
    const Cell cell = focus().cells.first();
    Table<Digit, double> struck;
    for (const Witness& witness : witnesses())
        struck[witness.placed.digit] = witness.progress;
    for (Digit digit : removedEarlier().digits)
        struck[digit] = removedProgress();

    for (Digit digit : DigitSet::all()) {
        const Candidate candidate{cell, digit};
        if (struck[digit] > 0)
            canvas().struckOut(
                candidate, removedEarlier().digits.contains(digit) ? Ink::Removed : Ink::Witness,
                struck[digit]);
        else if (moment().conclude == 0)
            canvas().digit(digit, canvas().layout().centreOf(candidate), Canvas::Face::BoldNote,
                           canvas().theme().ink(Ink::Plain));
        else if (moment().place == 0)
            canvas().badge(candidate, Ink::Placed);
    }
}

} // namespace crosshatch::internal
