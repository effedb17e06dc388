#include "ui/paint/case_painter.h"

namespace crosshatch::internal {

CasePainter::CasePainter(Canvas& canvas, const Scene& scene, const Moment& moment)
    : StepPainter(canvas, scene, moment)
    , m_case(*this->moment().played)
    , m_pattern(canvas, scene, moment, *scene.step)
    , m_placed(m_case.placements())
    , m_struck(m_case.struck)
{
}

void CasePainter::paintBelow()
{
    {
        const Canvas::Fade faded(canvas(), 0.6);
        m_pattern.paintTints();
    }
    const double outcome = progressOfTurn(m_placed.size());
    std::vector<Ray> rays;
    CandidateSet unreached = m_struck;
    for (Candidate placed : m_placed)
        for (House house : housesOf(placed.cell))
            if (const CellSet blocked = unreached.places(placed.digit) & cellsOf(house);
                !blocked.empty()) {
                rays.push_back({placed, house, blocked, outcome});
                unreached.places(placed.digit) -= blocked;
            }
    {
        const Canvas::Fade fade(canvas(), outcome);
        canvas().fill(m_struck.cells(), canvas().theme().tint(Ink::Removed));
    }
    paintRays(canvas(), rays);
}

void CasePainter::paintAbove()
{
    m_pattern.paintFrames();
    for (std::size_t turn = 0; turn < m_placed.size(); ++turn) {
        const Canvas::Fade fade(canvas(), progressOfTurn(turn));
        paintDigit(m_placed[turn], turn < m_case.supposed.size());
    }
    const double outcome = progressOfTurn(m_placed.size());
    const Canvas::Fade fade(canvas(), outcome);
    for (Candidate victim : m_struck)
        canvas().struckOut(victim, Ink::Removed, outcome);
    if (m_case.deadEnd)
        canvas().outline(m_case.deadEnd->cells | cellsOf(m_case.deadEnd->houses),
                         canvas().pen(canvas().theme().ink(Ink::Removed), 0.055));
}

double CasePainter::progressOfTurn(std::size_t turn) const
{
    return eased(progressOfItem(moment().caseProgress, turn, m_placed.size() + 1));
}

/// As in a net, it is purple, and what is supposed has the solid frame.
void CasePainter::paintDigit(Candidate placed, bool isSupposed)
{
    constexpr double inset = 0.03;
    const QColor colour = canvas().theme().ink(Ink::Extra);
    // A large digit would hide the candidates that it strikes out in its own cell.
    if (m_struck.cells().contains(placed.cell)) {
        canvas().badge(placed, Ink::Extra, shapeOf(Role::Extra));
    } else {
        const double margin = inset * canvas().layout().cellSize();
        canvas().painter().fillRect(
            canvas().layout().rectOf(placed.cell).adjusted(margin, margin, -margin, -margin),
            canvas().theme().tint(Ink::Extra));
        canvas().digit(placed.digit, canvas().layout().centreOf(placed.cell), Canvas::Face::Clue,
                       colour);
    }
    canvas().outline(
        {placed.cell},
        isSupposed ? canvas().pen(colour, 0.05) : canvas().pen(colour, 0.03, Qt::DashLine), inset);
}

} // namespace crosshatch::internal
