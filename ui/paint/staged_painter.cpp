#include "ui/paint/staged_painter.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

constexpr double bandWidth = 0.36;

} // namespace

StagedPainter::StagedPainter(Canvas& canvas, const Scene& scene, const Moment& moment)
    : StepPainter(canvas, scene, moment)
    , m_step(*scene.step)
    , m_petals(petalsOf(m_step))
{
}

void StagedPainter::paintBelow()
{
    const Canvas::Fade fade(canvas(), presence());
    // Houses first, so that the cells of the pattern stand out from them.
    for (bool isOfHouses : {true, false})
        for (const Mark& mark : m_step.marks) {
            if (mark.houses.empty() == isOfHouses || (isOfHouses && mark.role != Role::Base))
                continue;
            const Canvas::Fade wash(canvas(), strengthOf(mark) * (isOfHouses ? 0.6 : 1));
            canvas().fill(isOfHouses ? cellsOf(mark.houses) : mark.cells,
                          canvas().theme().tint(inkOfMark(mark)));
        }
    {
        const Canvas::Fade lit(canvas(), moment().conclude);
        CellSet victims = CandidateSet(m_step.removed).cells();
        for (const Mark& mark : m_step.marks)
            victims -= mark.houses.empty() ? mark.cells : CellSet();
        canvas().fill(victims, canvas().theme().tint(Ink::Removed));
    }
    for (const Mark& mark : m_step.marks)
        paintBands(mark);
}

void StagedPainter::paintAbove()
{
    const Canvas::Fade fade(canvas(), presence());
    for (const Mark& mark : m_step.marks)
        paintFrames(mark);
    paintBadges();
    const Canvas::Fade result(canvas(), moment().conclude);
    for (Candidate candidate : m_step.removed)
        canvas().struckOut(candidate, Ink::Removed, moment().conclude);
}

double StagedPainter::strengthOf(const Mark& mark) const
{
    const bool isOutdone =
        moment().reasonsGiven <= std::ranges::max(m_step.marks, {}, &Mark::stage).stage
        && (!mark.houses.empty() || mark.role == Role::LockedSet);
    return progressOfStage(mark.stage)
           * (1 - (isOutdone ? 0.6 * progressOfStage(mark.stage + 1) : 0));
}

Ink StagedPainter::inkOfMark(const Mark& mark) const
{
    const auto petal = std::ranges::find(m_petals, mark.cells, &LetteredSet::cells);
    return petal == m_petals.end() ? inkOf(mark.role) : petal->ink;
}

/// Frames around many lines would merge, so a line that covers is a band along its middle.
void StagedPainter::paintBands(const Mark& mark)
{
    const Theme& theme = canvas().theme();
    const Canvas::Fade fade(canvas(), strengthOf(mark) * 1.5 * theme.tintStrength);
    canvas().painter().setPen(canvas().pen(theme.vivid(inkOfMark(mark)), bandWidth));
    for (House line : mark.role == Role::Base ? HouseSet() : mark.houses & allLines)
        canvas().painter().drawLine(canvas().layout().centreOf(cellsOf(line).first()),
                                    canvas().layout().centreOf(cellsOf(line).last()));
}

void StagedPainter::paintFrames(const Mark& mark)
{
    const Canvas::Fade fade(canvas(), strengthOf(mark));
    const QColor colour = canvas().theme().ink(inkOfMark(mark));
    // Each is set in, so that the frames of neighbours stay apart.
    for (House house : mark.role == Role::Base ? mark.houses : mark.houses & allBoxes)
        canvas().outline(
            cellsOf(house),
            canvas().pen(colour, 0.028, mark.role == Role::Base ? Qt::SolidLine : Qt::DashLine),
            house.isBox() ? 0.075 : 0.04);
    const auto petal = std::ranges::find(m_petals, mark.cells, &LetteredSet::cells);
    for (Cell cell : mark.houses.empty() ? mark.cells : CellSet()) {
        canvas().outline({cell}, canvas().pen(colour, 0.03), 0.025);
        if (const DigitSet free = DigitSet::all() - board().candidates(cell);
            petal != m_petals.end() && !free.empty())
            canvas().letter(petal->letter, {cell, free.first()}, petal->ink);
    }
}

void StagedPainter::paintBadges()
{
    // A badge that has fully appeared takes the place of those of earlier marks.
    CandidateSet taken = moment().conclude < 1 ? CandidateSet() : CandidateSet(m_step.removed);
    std::vector<CandidateSet> badges(m_step.marks.size());
    for (std::size_t index = badges.size(); index-- > 0;) {
        const Mark& mark = m_step.marks[index];
        const CandidateSet own = CandidateSet(mark.cells, mark.digits) & CandidateSet(board());
        badges[index] = own - taken;
        if (progressOfStage(mark.stage) >= 1)
            taken |= own;
    }
    for (std::size_t index = 0; index < badges.size(); ++index) {
        const Mark& mark = m_step.marks[index];
        const Canvas::Fade fade(canvas(), progressOfStage(mark.stage));
        for (Digit digit : mark.digits)
            for (Cell cell : mark.cells& board().cellsHolding(digit))
                canvas().ringedDigit({cell, digit}, inkOfMark(mark));
        for (Candidate candidate : badges[index])
            canvas().badge(candidate, inkOfMark(mark), shapeOf(mark.role));
    }
}

} // namespace crosshatch::internal
