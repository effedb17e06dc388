#include "ui/paint/pattern_painter.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// A branch at a glance: the digits that it forces, and where it comes to grief.
void appendSummary(const Branch& branch, std::vector<Mark>& marks)
{
    for (const Step& step : branch.steps) {
        if (step.placed)
            marks.push_back({Role::Extra, {}, {step.placed->cell}, {step.placed->digit}});
        if (step.technique == Technique::Contradiction) {
            const Mark focus = mergedMarks(step, Role::Focus);
            marks.push_back({Role::Base, focus.houses, focus.cells, {}});
        }
    }
}

/// The candidates that a branch's dead end has on `board`, and loses under the assumption.
std::vector<Candidate> candidatesLost(const Branch& branch, const Board& board)
{
    std::vector<Candidate> lost;
    const Mark focus = mergedMarks(branch.steps.back(), Role::Focus);
    for (Cell cell : focus.cells | cellsOf(focus.houses))
        for (Digit digit : board.candidates(cell))
            if (focus.digits.empty() || focus.digits.contains(digit))
                lost.push_back({cell, digit});
    return lost;
}

/// Two like cells and the strong link between them, as in a W-Wing. Nothing is supposed, so no
/// candidate is marked as true or as false.
std::vector<Mark> marksOfBridge(const Link& bridge, Mark cells)
{
    cells.digits.insert(bridge.from.digit);
    return {{Role::Base, {*bridge.house}, bridge.from.cells | bridge.to.cells, {bridge.from.digit}},
            cells};
}

/// The row and the column of `box` that hold all of `places` between them, or else the whole box.
/// What is left of the box is the "empty rectangle".
CellSet crossThrough(CellSet places, House box)
{
    for (Cell centre : cellsOf(box))
        if (const CellSet cross = cellsOf(housesOf(centre) & allLines) & cellsOf(box);
            places.size() > 2 && cross.contains(places))
            return cross;
    return cellsOf(box);
}

} // namespace

PatternPainter::PatternPainter(Canvas& canvas, const Scene& scene, const Moment& moment,
                               const Step& step)
    : StepPainter(canvas, scene, moment)
    , m_step{step.technique, step.difficulty, step.placed, step.removed, step.marks, step.links}
    , m_links(canvas, m_step, scene.board, this->moment())
    , m_marks(step.marks)
    , m_placedInk(scene.branch != nullptr ? Ink::Extra : Ink::Placed)
{
    const Mark extra = mergedMarks(step, Role::Extra);
    if (const auto bridge = std::ranges::find(step.links, true, &Link::strong);
        bridge != step.links.end() && !extra.cells.empty() && !m_links.isDirected())
        m_marks = marksOfBridge(*bridge, extra);
    for (const Branch& branch : step.branches)
        appendSummary(branch, m_marks);
    if (!step.branches.empty())
        m_lost = candidatesLost(step.branches.back(), scene.board);
    if (const std::vector<Mark> evidence = confiningMarks(step, scene.board); !evidence.empty())
        confine(evidence);
}

void PatternPainter::confine(const std::vector<Mark>& evidence)
{
    const Mark base = mergedMarks(m_step, Role::Base);
    m_shutOut = (board().openCells() & cellsOf(base.houses)) - base.cells;
    for (const Mark& mark : evidence)
        if (mark.role == Role::RemovedEarlier)
            m_removedEarlier.insert(mark.cells, mark.digits);
    m_rays = raysOf(evidence, m_shutOut);
    growRays(m_rays, std::min(1.0, 2 * moment().show));
}

void PatternPainter::paintBelow()
{
    const Canvas::Fade fade(canvas(), presence());
    const Theme& theme = canvas().theme();
    // Where tints meet, the base's wins: a mixture would be mud.
    for (bool isBase : {false, true})
        for (const Mark& mark : m_marks)
            if ((mark.role == Role::Base) == isBase) {
                const Canvas::Fade wash(canvas(), progressOf(mark));
                canvas().fill(cellsToTint(mark), theme.tint(inkOf(mark.role)));
            }
    m_links.paintSetTints();
    {
        const Canvas::Fade lit(canvas(), moment().conclude);
        if (m_step.placed)
            canvas().fill({m_step.placed->cell}, theme.tint(m_placedInk));
        canvas().fill(CandidateSet(m_step.removed).cells(), theme.tint(Ink::Removed));
    }
    paintRays(canvas(), m_rays);
}

void PatternPainter::paintAbove()
{
    {
        const Canvas::Fade fade(canvas(), presence());
        for (const Mark& mark : m_marks)
            paintOutlines(mark);
        paintRayEnds(canvas(), m_rays);
        for (Candidate candidate : m_removedEarlier) {
            const Canvas::Fade earlier(canvas(), std::min(1.0, 2 * moment().show));
            canvas().struckOut(candidate, Ink::Witness);
        }
        m_links.paintSets();
        m_links.paintShafts();
        for (const Mark& mark : m_marks)
            paintBadges(mark);
        m_links.paintEnds();
        paintResult();
        m_links.paintHeads();
    }
    if (m_step.placed && moment().place > 0)
        canvas().growingDigit(*m_step.placed, placedColour(), eased(moment().place));
}

CandidateSet PatternPainter::litCandidates() const
{
    if (m_marks.empty() && m_step.links.empty())
        return CandidateSet(board());
    CandidateSet lit = m_links.litCandidates();
    for (const Mark& mark : m_marks) {
        if (mark.role == Role::LockedSet || m_links.hasCases())
            continue;
        lit.insert(mark.digits.empty() ? mark.cells : CellSet::all(),
                   mark.digits.empty() ? DigitSet::all() : mark.digits);
    }
    return lit;
}

CellSet PatternPainter::coveredCells() const
{
    return m_step.placed && moment().place > 0 ? CellSet{m_step.placed->cell} : m_shutOut;
}

double PatternPainter::progressOf(const Mark& mark) const
{
    if (mark.role == Role::Base)
        return 1;
    // Rays have the first half of the beat to themselves.
    const double show = m_shutOut.empty() ? moment().show : progressOfItem(moment().show, 1, 2);
    return eased(std::min(1.0, 3 * show));
}

CellSet PatternPainter::cellsToTint(const Mark& mark) const
{
    if (mark.role == Role::LockedSet)
        return {};
    CellSet cells = mark.houses.empty() ? mark.cells : CellSet();
    const bool isLinkPattern = mark.cells.empty() && !m_step.links.empty();
    for (House house : mark.houses)
        cells |= isLinkPattern && house.isBox()
                     ? crossThrough(board().placesFor(mark.digits.first(), house), house)
                     : cellsOf(house);
    return cells;
}

void PatternPainter::paintOutlines(const Mark& mark)
{
    if (mark.role == Role::LockedSet)
        return;
    const Canvas::Fade fade(canvas(), progressOf(mark));
    const QColor colour = canvas().theme().ink(inkOf(mark.role));
    if (mark.houses.empty() && mark.digits.empty())
        for (Cell cell : mark.cells)
            canvas().outline({cell}, canvas().pen(colour, 0.025), 0.03);
    // Where the argument counts cells, as a subset or a Sue de Coq does, they can be counted.
    if (m_step.links.empty() && mergedMarks(m_step, Role::Base).houses.empty()
        && mark.digits.hasSeveral())
        for (Cell cell : mark.cells)
            canvas().outline({cell}, canvas().pen(colour, 0.025), 0.02);
    // Beside links, a frame as strong as usual would look like one of them.
    const double width = m_step.links.empty() ? 0.045 : 0.02;
    for (House house : mark.houses)
        canvas().outline(cellsOf(house), mark.role == Role::Base
                                             ? canvas().pen(colour, width)
                                             : canvas().pen(colour, 0.035, Qt::DashLine));
}

void PatternPainter::paintBadges(const Mark& mark)
{
    if (mark.role == Role::LockedSet || m_links.hasCases())
        return;
    // Where digits are confined, their places are the answer to the opening question.
    const Canvas::Fade fade(canvas(), m_shutOut.empty() ? progressOf(mark)
                                                        : eased(std::min(1.0, 2 * moment().show)));
    for (Cell cell : mark.cells) {
        if (const std::optional<Digit> digit = board().grid()[cell])
            canvas().ringedDigit({cell, *digit}, inkOf(mark.role));
        for (Digit digit : mark.digits& board().candidates(cell))
            canvas().badge({cell, digit}, inkOf(mark.role), shapeOf(mark.role));
    }
}

void PatternPainter::paintResult()
{
    const Canvas::Fade fade(canvas(), moment().conclude);
    for (Candidate candidate : m_lost)
        canvas().struckOut(candidate, Ink::Extra);
    for (Candidate candidate : m_step.removed)
        canvas().struckOut(candidate, Ink::Removed, moment().conclude);
    if (m_step.placed)
        canvas().outline({m_step.placed->cell},
                         canvas().pen(canvas().theme().ink(m_placedInk), 0.035));
    if (m_step.placed && moment().place == 0)
        canvas().badge(*m_step.placed, m_placedInk);
}

} // namespace crosshatch::internal
