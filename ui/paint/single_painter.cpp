#include "ui/paint/single_painter.h"

#include <algorithm>
#include <cmath>

namespace crosshatch::internal {
namespace {

/// The size of a hidden single's digit before it grows into place.
constexpr double foundScale = 0.85;

} // namespace

FocusPainter::FocusPainter(Canvas& canvas, const Scene& scene, const Moment& moment)
    : StepPainter(canvas, scene, moment)
    , m_focus(mergedMarks(*scene.step, Role::Focus))
    , m_rays(raysOf(scene.step->marks,
                    (m_focus.cells | cellsOf(m_focus.houses)) & scene.board.openCells()))
    , m_removedEarlier(mergedMarks(*scene.step, Role::RemovedEarlier))
    , m_placed(scene.step->placed)
{
    // Each kind of evidence has a sentence, and so a share of the Show beat.
    const std::size_t kinds = m_rays.empty() || m_removedEarlier.cells.empty() ? 1 : 2;
    growRays(m_rays, progressOfItem(moment.show, 0, kinds));
    m_removedProgress = progressOfItem(moment.show, kinds - 1, kinds);
}

QColor FocusPainter::focusColour() const
{
    const Theme& theme = canvas().theme();
    return blend(theme.ink(Ink::Focus), theme.ink(Ink::Removed), m_placed ? 0 : moment().conclude);
}

void HouseFocusPainter::paintBelow()
{
    const Canvas::Fade fade(canvas(), presence());
    canvas().fill(cellsOf(focus().houses), canvas().theme().tint(Ink::Focus));
    paintRays(canvas(), rays());
    if (placed()) {
        const Canvas::Fade lit(canvas(), moment().conclude);
        canvas().fill({placed()->cell}, canvas().theme().tint(Ink::Placed));
    }
}

void HouseFocusPainter::paintAbove()
{
    {
        const Canvas::Fade fade(canvas(), presence());
        canvas().outline(cellsOf(focus().houses), canvas().pen(focusColour(), 0.055));
        paintRayEnds(canvas(), rays());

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

void CellFocusPainter::paintBelow()
{
    const Canvas::Fade fade(canvas(), presence());
    canvas().fill(peersOf(focus().cells.first()), canvas().theme().tint(Ink::Focus));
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
        for (const Ray& ray : rays()) {
            const Canvas::Fade ring(canvas(), std::min(1.0, 3 * ray.progress));
            canvas().ringedDigit(ray.witness, Ink::Witness);
        }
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
    for (const Ray& ray : rays())
        struck[ray.witness.digit] = ray.progress;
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
