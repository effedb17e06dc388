#include "ui/paint/pattern_painter.h"

#include <algorithm>
#include <cmath>

namespace crosshatch::internal {
namespace {

Canvas::Shape shapeOf(Role role)
{
    if (role == Role::Cover)
        return Canvas::Shape::Square;
    return role == Role::Extra ? Canvas::Shape::Diamond : Canvas::Shape::Circle;
}

/// The shortest line between a pencil mark of one group and one of the other.
QLineF shortestSpan(const BoardLayout& layout, const Link& link)
{
    std::optional<QLineF> shortest;
    for (Cell from : link.from.cells)
        for (Cell to : link.to.cells) {
            const QLineF span(layout.centreOf({from, link.from.digit}),
                              layout.centreOf({to, link.to.digit}));
            if (!shortest || span.length() < shortest->length())
                shortest = span;
        }
    return *shortest;
}

/// The point that lies `distance` along a link. It is bowed, so that it does not run over the
/// pencil marks in line with its ends.
QPointF pointOnBow(const QLineF& span, double distance, double cellSize)
{
    const double part = distance / span.length();
    const double bow = std::min(0.55 * cellSize, 0.22 * span.length());
    const QLineF normal = span.normalVector().unitVector();
    return span.pointAt(part) + QPointF(normal.dx(), normal.dy()) * bow * 2 * part * (1 - part);
}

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

} // namespace

PatternPainter::PatternPainter(Canvas& canvas, const Scene& scene, const Moment& moment,
                               const Step& step)
    : StepPainter(canvas, scene, moment)
    , m_marks(step.marks)
    , m_links(step.links)
    , m_removed(step.removed)
    , m_placed(step.placed)
    , m_placedInk(scene.branch != nullptr ? Ink::Extra : Ink::Placed)
{
    for (const Branch& branch : step.branches)
        appendSummary(branch, m_marks);
    if (!step.branches.empty())
        m_lost = candidatesLost(step.branches.back(), scene.board);
}

void PatternPainter::paintBelow()
{
    const Canvas::Fade fade(canvas(), presence());
    const Theme& theme = canvas().theme();
    // Where tints meet, the base's wins: a mixture would be mud.
    for (bool isBase : {false, true})
        for (const Mark& mark : m_marks) {
            if ((mark.role == Role::Base) != isBase)
                continue;
            const bool marksCells = mark.role == Role::LockedSet || mark.houses.empty();
            const Canvas::Fade wash(canvas(), progressOf(mark));
            canvas().fill(marksCells ? mark.cells : cellsOf(mark.houses),
                          theme.tint(inkOf(mark.role)));
        }
    const Canvas::Fade lit(canvas(), moment().conclude);
    if (m_placed)
        canvas().fill({m_placed->cell}, theme.tint(m_placedInk));
    for (Candidate candidate : m_removed)
        canvas().fill({candidate.cell}, theme.tint(Ink::Removed));
}

void PatternPainter::paintAbove()
{
    {
        const Canvas::Fade fade(canvas(), presence());
        for (const Mark& mark : m_marks)
            paintOutlines(mark);
        for (std::size_t index = 0; index < m_links.size(); ++index) {
            const Canvas::Fade earlier(canvas(), isOfEarlierCase(index) ? 0.3 : 1);
            paintArrow(m_links[index], std::min(1.0, 2.5 * moment().shown(index, m_links.size())));
        }
        for (const Mark& mark : m_marks)
            paintBadges(mark);
        paintLinks();
        paintResult();
    }
    if (m_placed && moment().place > 0)
        canvas().growingDigit(*m_placed, placedColour(), eased(moment().place));
}

CellSet PatternPainter::coveredCells() const
{
    return m_placed && moment().place > 0 ? CellSet{m_placed->cell} : CellSet();
}

double PatternPainter::progressOf(const Mark& mark) const
{
    const bool fromTheStart = mark.role == Role::Base || mark.role == Role::LockedSet;
    return fromTheStart ? 1 : eased(std::min(1.0, 3 * moment().show));
}

bool PatternPainter::isOfEarlierCase(std::size_t link) const
{
    for (std::size_t later = link + 1; moment().conclude == 0 && later < m_links.size(); ++later)
        if (m_links[later].from != m_links[later - 1].to
            && moment().shown(later, m_links.size()) > 0)
            return true;
    return false;
}

void PatternPainter::paintOutlines(const Mark& mark)
{
    const Canvas::Fade fade(canvas(), progressOf(mark));
    const QColor colour = canvas().theme().ink(inkOf(mark.role));
    if (mark.role == Role::LockedSet || (mark.houses.empty() && mark.digits.empty())) {
        for (Cell cell : mark.cells)
            canvas().outline({cell}, canvas().pen(colour, 0.025), 0.03);
        return;
    }
    const bool isBase = mark.role == Role::Base;
    for (House house : mark.houses)
        canvas().outline(cellsOf(house), isBase ? canvas().pen(colour, 0.045)
                                                : canvas().pen(colour, 0.035, Qt::DashLine));
}

void PatternPainter::paintBadges(const Mark& mark)
{
    if (mark.role == Role::LockedSet)
        return;
    const Canvas::Fade fade(canvas(), progressOf(mark));
    for (Cell cell : mark.cells) {
        if (const std::optional<Digit> digit = board().grid()[cell])
            canvas().ringedDigit({cell, *digit}, inkOf(mark.role));
        for (Digit digit : mark.digits& board().candidates(cell))
            canvas().badge({cell, digit}, inkOf(mark.role), shapeOf(mark.role));
    }
}

void PatternPainter::paintLinks()
{
    for (std::size_t index = 0; index < m_links.size(); ++index) {
        const Link& link = m_links[index];
        const double progress = moment().shown(index, m_links.size());
        const bool startsAfresh = index == 0 || link.from != m_links[index - 1].to;
        if (startsAfresh && (progress > 0 || index == 0))
            paintNode(link.from, !link.strong);
        if (progress > 0.35)
            paintNode(link.to, link.strong);
    }
}

void PatternPainter::paintArrow(const Link& link, double progress)
{
    const double cellSize = canvas().layout().cellSize();
    const double clearance = (Canvas::badgeRadius + 0.01) * cellSize;
    const double headLength = 0.13 * cellSize;
    const QLineF span = shortestSpan(canvas().layout(), link);
    const double room = span.length() - 2 * clearance;
    // Badges that all but touch need no arrow between them.
    if (progress == 0 || room < headLength)
        return;

    const double tipAt = clearance + std::max(headLength, room * eased(progress));
    constexpr int segments = 12;
    QPolygonF shaft;
    for (int point = 0; point <= segments; ++point)
        shaft << pointOnBow(span, std::lerp(clearance, tipAt - headLength, 1.0 * point / segments),
                            cellSize);

    const QColor colour = canvas().theme().ink(link.strong ? Ink::Base : Ink::Cover);
    QPainter& painter = canvas().painter();
    QPen pen = canvas().pen(colour, 0.03, link.strong ? Qt::SolidLine : Qt::DashLine);
    pen.setJoinStyle(Qt::BevelJoin);
    painter.setPen(pen);
    painter.drawPolyline(shaft);

    const QPointF tip = pointOnBow(span, tipAt, cellSize);
    const QPointF back = shaft.last() - tip;
    const QPointF aside = QPointF(-back.y(), back.x()) * 0.45;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, shaft.last() + aside, shaft.last() - aside}));
}

/// A group's pencil marks are joined by a band.
void PatternPainter::paintNode(const Candidates& node, bool isTrue)
{
    const Role role = isTrue ? Role::Base : Role::Cover;
    if (node.cells.hasSeveral()) {
        const Canvas::Fade fade(canvas(), 0.3);
        QPolygonF members;
        for (Cell cell : node.cells)
            members << canvas().layout().centreOf({cell, node.digit});
        canvas().painter().setPen(canvas().pen(canvas().theme().ink(inkOf(role)), 0.14));
        canvas().painter().drawPolyline(members);
    }
    // A mark's own colour is the one that the sentences speak of.
    CellSet unmarked = node.cells;
    for (const Mark& mark : m_marks)
        if (mark.role != Role::LockedSet && mark.digits.contains(node.digit))
            unmarked -= mark.cells;
    for (Cell cell : unmarked)
        canvas().badge({cell, node.digit}, inkOf(role), shapeOf(role));
}

void PatternPainter::paintResult()
{
    const Canvas::Fade fade(canvas(), moment().conclude);
    for (Candidate candidate : m_lost)
        canvas().struckOut(candidate, Ink::Extra);
    for (Candidate candidate : m_removed)
        canvas().struckOut(candidate, Ink::Removed, moment().conclude);
    if (m_placed)
        canvas().outline({m_placed->cell}, canvas().pen(canvas().theme().ink(m_placedInk), 0.035));
    if (m_placed && moment().place == 0)
        canvas().badge(*m_placed, m_placedInk);
}

} // namespace crosshatch::internal
