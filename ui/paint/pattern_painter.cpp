#include "ui/paint/pattern_painter.h"

#include <algorithm>
#include <utility>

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

/// A chain that contradicts itself is drawn up to there, as it is told.
std::vector<Link> linksTold(const Step& step)
{
    const std::optional<ChainContradiction> contradiction = decisiveContradictionOf(step);
    return {step.links.begin(),
            contradiction ? step.links.begin() + contradiction->link + 1 : step.links.end()};
}

/// Two like cells and the strong link between them, as in a W-Wing. Nothing is supposed, so no
/// candidate is marked as true or as false.
std::vector<Mark> marksOfBridge(const Link& bridge, Mark cells)
{
    cells.digits.insert(bridge.from.digit);
    return {
        {Role::Base, {*bridge.house}, bridge.from.cells | bridge.to.cells, {bridge.from.digit}, 1},
        cells};
}

/// A line and a box that cross, as in a Sue de Coq. The houses come first, and then the cells of
/// the crossing, of the line and of the box.
std::vector<Mark> marksOfCrossing(const Mark& crossing, const Mark& line, const Mark& box)
{
    std::vector<Mark> marks{{line.role, line.houses}, {box.role, box.houses}};
    for (MarkStage stage = 0; const Mark& part : {crossing, line, box})
        marks.push_back({part.role, {}, part.cells, part.digits, ++stage});
    return marks;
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
    , m_step{step.technique, step.difficulty, step.placed,
             step.removed,   step.marks,      linksTold(step)}
    , m_links(canvas, m_step, scene.board, this->moment())
    , m_marks(step.marks)
    , m_placedInk(scene.branch != nullptr ? Ink::Extra : Ink::Placed)
{
    const Mark extra = mergedMarks(step, Role::Extra);
    if (const auto bridge = std::ranges::find(step.links, true, &Link::strong);
        bridge != step.links.end() && !extra.cells.empty() && !m_links.isDirected())
        m_marks = marksOfBridge(*bridge, extra);
    else if (const Mark cover = mergedMarks(step, Role::Cover);
             !cover.houses.empty() && !extra.houses.empty())
        m_marks = marksOfCrossing(mergedMarks(step, Role::Base), cover, extra);
    for (const Branch& branch : step.branches)
        appendSummary(branch, m_marks);
    if (!step.branches.empty()) {
        m_lost = candidatesLost(step.branches.back(), scene.board);
        m_assumed = step.branches.front().assumed;
    }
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

void PatternPainter::paintTints()
{
    const Theme& theme = canvas().theme();
    // Where tints meet, the base's wins: a mixture would be mud.
    for (bool isBase : {false, true})
        for (const Mark& mark : m_marks)
            if ((mark.role == Role::Base) == isBase) {
                const Canvas::Fade wash(canvas(), progressOf(mark));
                canvas().fill(cellsToTint(mark), theme.tint(inkOf(mark.role)));
            }
    m_links.paintSetTints();
}

void PatternPainter::paintFrames()
{
    for (const Mark& mark : m_marks)
        paintOutlines(mark);
    paintFinBox();
}

void PatternPainter::paintBelow()
{
    const Canvas::Fade fade(canvas(), presence());
    const Theme& theme = canvas().theme();
    paintTints();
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
        paintFrames();
        paintRayEnds(canvas(), m_rays);
        for (Candidate candidate : m_removedEarlier) {
            const Canvas::Fade earlier(canvas(), std::min(1.0, 2 * moment().show));
            canvas().struckOut(candidate, Ink::Removed);
        }
        m_links.paintSets();
        m_links.paintShafts();
        paintBadges();
        paintAssumption();
        m_links.paintEnds();
        paintResult();
        m_links.paintHeads();
    }
    if (m_step.placed && moment().place > 0)
        canvas().growingDigit(*m_step.placed, placedColour(), eased(moment().place));
}

CellSet PatternPainter::coveredCells() const
{
    return m_step.placed && moment().place > 0 ? CellSet{m_step.placed->cell} : m_shutOut;
}

double PatternPainter::progressOf(const Mark& mark) const
{
    if (std::ranges::any_of(m_marks, &Mark::stage))
        return progressOfStage(mark.stage);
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

/// Extra cells beside several base lines are a fin, which acts through its box.
void PatternPainter::paintFinBox()
{
    const Mark fin = mergedMarks(m_step, Role::Extra);
    if (fin.cells.empty() || !mergedMarks(m_step, Role::Base).houses.hasSeveral())
        return;
    const Canvas::Fade fade(canvas(), progressOf(fin));
    canvas().outline(cellsOf(House::box(fin.cells.first().box())),
                     canvas().pen(canvas().theme().ink(Ink::Extra), 0.035, Qt::DashLine), 0.06);
}

void PatternPainter::paintBadges()
{
    if (m_links.hasCases())
        return;
    // A badge that has fully appeared takes the place of those of earlier marks.
    CandidateSet taken = moment().conclude < 1 ? CandidateSet() : CandidateSet(m_step.removed);
    std::vector<std::pair<CandidateSet, double>> badges(m_marks.size());
    for (std::size_t index = m_marks.size(); index-- > 0;) {
        const Mark& mark = m_marks[index];
        if (mark.role == Role::LockedSet)
            continue;
        const CandidateSet own = CandidateSet(mark.cells, mark.digits) & CandidateSet(board());
        // Where digits are confined, their places are the answer to the opening question.
        const double progress =
            m_shutOut.empty() ? progressOf(mark) : eased(std::min(1.0, 2 * moment().show));
        badges[index] = {own - taken, progress};
        if (progress >= 1)
            taken |= own;
    }
    for (std::size_t index = 0; index < m_marks.size(); ++index) {
        const Mark& mark = m_marks[index];
        const Canvas::Fade fade(canvas(), badges[index].second);
        for (Cell cell : mark.cells - board().openCells())
            canvas().ringedDigit({cell, *board().grid()[cell]}, inkOf(mark.role));
        // The base from which arrows start is a pivot, whose digits are alternatives.
        const bool isPivot = mark.role == Role::Base && m_links.isDirected();
        for (Candidate candidate : badges[index].first)
            canvas().badge(candidate, inkOf(mark.role), shapeOf(mark.role),
                           isPivot ? Canvas::Finish::Hollow : Canvas::Finish::Solid);
    }
}

void PatternPainter::paintAssumption()
{
    if (!m_assumed)
        return;
    canvas().outline({m_assumed->cell}, canvas().pen(canvas().theme().ink(Ink::Extra), 0.04), 0.02);
    const Canvas::Fade fade(canvas(), 1 - moment().conclude);
    canvas().badge(*m_assumed, Ink::Extra, shapeOf(Role::Extra));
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
