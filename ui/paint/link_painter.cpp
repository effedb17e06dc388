#include "ui/paint/link_painter.h"

#include <algorithm>
#include <utility>

namespace crosshatch::internal {
namespace {

constexpr double dimmedStrength = 0.3;
constexpr double barWidth = 0.06;

/// Whether an arrow is near enough to its end for that to be marked.
bool hasArrived(double progress)
{
    return progress > 0.6;
}

} // namespace

LinkPainter::LinkPainter(Canvas& canvas, const Step& step, const Board& board, const Moment& moment)
    : m_canvas(canvas)
    , m_step(step)
    , m_board(board)
    , m_moment(moment)
    , m_layout(LinkLayout::of(step, board))
    , m_setStrengths(m_layout.sets.size())
{
    if (moment.telling) {
        showTold(*moment.telling);
    } else if (hasCases()) {
        for (std::size_t index = 0; index < m_layout.endings.size(); ++index)
            m_links.push_back({&m_layout.endings[index], m_layout.endingArrows[index]});
    } else if (!step.links.empty()) {
        showAllLinks();
    }
}

void LinkPainter::showAllLinks()
{
    if (m_layout.paragraphs.empty()) {
        showTold({.links = {0, static_cast<int>(m_step.links.size())}, .progress = m_moment.show});
        return;
    }
    for (std::size_t index = 0; index < m_step.links.size(); ++index) {
        const int paragraph = m_layout.paragraphs[index];
        const double progress =
            paragraph == 0 ? 1 : progressOfItem(m_moment.show, paragraph - 1, m_layout.reasonCount);
        if (progress > 0)
            m_links.push_back(
                {&m_step.links[index], m_layout.arrows[index].grownTo(eased(progress)), progress});
    }
}

void LinkPainter::showTold(const Telling& telling)
{
    if (hasCases() && !telling.inCase) {
        if (m_moment.show > 0)
            showSets(m_step.links, m_step.links);
        return;
    }
    const LinkRange all = hasCases() ? m_layout.cases[*telling.inCase]
                                     : LinkRange{0, static_cast<int>(m_step.links.size())};
    if (m_layout.isDirected)
        m_first = &m_step.links[all.first];
    const bool dims = telling.dimsTheRest && telling.links.count > 0;
    for (int index = all.first; index < telling.links.end(); ++index) {
        const bool isTold = telling.links.contains(index);
        const double progress =
            isTold
                ? progressOfItem(telling.progress, index - telling.links.first, telling.links.count)
                : 1;
        if (progress > 0)
            m_links.push_back({&m_step.links[index],
                               m_layout.arrows[index].grownTo(eased(progress)), progress,
                               isTold || !dims});
    }
    // A set comes with the link that first passes through it.
    const LinkRange soFar{all.first, telling.links.end() - all.first};
    showSets(soFar.of(m_step), (dims ? telling.links : soFar).of(m_step));
}

void LinkPainter::showSets(std::span<const Link> links, std::span<const Link> lit)
{
    for (std::size_t set = 0; set < m_layout.sets.size(); ++set)
        if (usesSet(links, m_layout.sets[set]))
            m_setStrengths[set] = usesSet(lit, m_layout.sets[set]) ? 1 : 1.5 * dimmedStrength;
}

std::vector<DrawnStatement> LinkPainter::statementsOf(const ShownLink& shown) const
{
    if (!m_layout.isDirected)
        return statementsOfPattern(*shown.link, m_step);
    std::vector<DrawnStatement> ends = statementsOfChain(*shown.link);
    if (!hasArrived(shown.progress))
        ends.pop_back();
    return ends;
}

std::vector<LinkEnd> LinkPainter::ends() const
{
    const Mark base = hasCases() ? mergedMarks(m_step, Role::Base) : Mark();
    const CandidateSet alternatives(base.cells, base.digits);
    std::vector<LinkEnd> ends;
    const auto endAt = [&ends](Candidate candidate) {
        return std::ranges::find(ends, candidate, &LinkEnd::candidate);
    };
    const auto put = [&](LinkEnd end) {
        const auto earlier = endAt(end.candidate);
        if (earlier == ends.end()) {
            ends.push_back(end);
            return;
        }
        const bool differs = earlier->role != end.role;
        end.isUsedBothWays = earlier->isLit == end.isLit && (differs || earlier->isUsedBothWays);
        end.isKnown = end.isKnown || (!differs && earlier->isKnown);
        if (end.isLit || !earlier->isLit)
            *earlier = end;
    };
    const auto putAll = [&](const DrawnStatement& statement, bool isLit) {
        const Candidates& node = statement.candidates;
        // Only the case on show is true: never another alternative, nor the end of another case.
        const bool isSupposed = m_first != nullptr && node == m_first->from;
        for (Cell cell : node.cells) {
            const bool isOfOtherCase =
                hasCases() && !isSupposed
                && (m_first == nullptr || alternatives.contains({cell, node.digit}));
            put({.candidate = {cell, node.digit},
                 .role = statement.isTrue ? Role::Base : Role::Cover,
                 .isKnown = !statement.isTrue || (node.cells.hasOne() && !isOfOtherCase),
                 .isLit = isLit});
        }
    };

    // What a case supposes stays lit, and what a chain supposes until its first link is drawn.
    if (m_first != nullptr)
        putAll({m_first->from, !m_first->strong}, hasCases() || m_links.empty());
    for (const ShownLink& shown : m_links)
        for (const DrawnStatement& statement : statementsOf(shown))
            putAll(statement, shown.isLit);
    CandidateSet possible = alternatives;
    if (m_moment.conclude > 0)
        for (const Candidates& end : m_layout.furtherEnds)
            possible.insert(end.cells, {end.digit});
    for (Candidate candidate : possible)
        if (endAt(candidate) == ends.end())
            ends.push_back({.candidate = candidate, .role = Role::Base, .isKnown = false});
    return ends;
}

std::vector<std::size_t> LinkPainter::shownSets() const
{
    std::vector<std::size_t> sets;
    for (std::size_t set = 0; set < m_layout.sets.size(); ++set)
        if (m_setStrengths[set] > 0)
            sets.push_back(set);
    std::ranges::stable_sort(sets, {}, [this](std::size_t set) {
        return std::pair(m_setStrengths[set], -m_layout.sets[set].cells.size());
    });
    return sets;
}

void LinkPainter::paintSetTints()
{
    for (std::size_t set : shownSets()) {
        const Canvas::Fade fade(m_canvas, m_setStrengths[set]);
        m_canvas.fill(m_layout.sets[set].cells, m_canvas.theme().tint(m_layout.sets[set].ink));
    }
}

void LinkPainter::paintSets()
{
    const Theme& theme = m_canvas.theme();
    CellSet framed;
    for (std::size_t index : shownSets()) {
        const LetteredSet& set = m_layout.sets[index];
        const Canvas::Fade fade(m_canvas, m_setStrengths[index]);
        // Where sets share a cell, the second frame goes inside the first.
        const QPen pen = m_canvas.pen(theme.ink(set.ink), 0.035);
        m_canvas.border(set.cells - framed, pen);
        for (Cell cell : set.cells& framed)
            m_canvas.outline({cell}, pen, 0.045);
        framed |= set.cells;
        for (Cell cell : set.cells)
            for (Digit digit : m_board.candidates(cell))
                m_canvas.digit(digit, m_canvas.layout().centreOf({cell, digit}), Canvas::Face::Note,
                               theme.ink(Ink::Plain));
        for (const LinkLayout::Label& label : m_layout.labels)
            if (label.set == index)
                m_canvas.letter(set.letter, label.slot, set.ink);
    }
}

void LinkPainter::paintBands()
{
    std::vector<Candidates> groups;
    for (const ShownLink& shown : m_links)
        for (const DrawnStatement& statement : statementsOf(shown))
            groups.push_back(statement.candidates);
    const Telling telling = m_moment.telling.value_or(Telling());
    const Canvas::Fade fade(m_canvas, 0.3);
    for (const LinkLayout::Band& band : m_layout.bands)
        if (band.inCase == telling.inCase && std::ranges::count(groups, band.group) > 0)
            for (const QPolygonF& line : band.lines)
                paintLine(line, m_canvas.pen(m_canvas.theme().quiet, LinkLayout::bandWidth));
}

void LinkPainter::paintShafts()
{
    paintBands();
    for (const ShownLink& shown : m_links) {
        QPolygonF line = shown.arrow.shaft;
        if (line.isEmpty())
            continue;
        if (!m_layout.isDirected)
            line << shown.arrow.tip;
        const bool isStrong = shown.link->strong;
        paintLine(line,
                  m_canvas.pen(colourOf(shown),
                               isStrong && !m_layout.isDirected ? barWidth : Arrow::shaftWidth,
                               isStrong ? Qt::SolidLine : Qt::DashLine));
    }
    const Canvas::Fade fade(m_canvas, m_moment.conclude);
    for (const QPolygonF& line : m_layout.sightLines)
        paintLine(line, m_canvas.pen(m_canvas.theme().ink(Ink::Removed), 0.024, Qt::DotLine));
}

void LinkPainter::paintEnd(const LinkEnd& end)
{
    using Finish = Canvas::Finish;
    const auto paintAs = [&](Role role, Finish finish) {
        m_canvas.badge(end.candidate, inkOf(role), shapeOf(role), finish);
    };
    const Finish filled = end.isLit ? Finish::Solid : Finish::Pale;
    if (end.isUsedBothWays) {
        const double cell = m_canvas.layout().cellSize();
        const QPointF above = m_canvas.layout().centreOf(end.candidate) - QPointF(0, cell / 2);
        for (Role role : {Role::Base, Role::Cover}) {
            m_canvas.painter().save();
            m_canvas.painter().setClipRect(
                QRectF(above, QSizeF(role == Role::Base ? -cell : cell, cell)).normalized(),
                Qt::IntersectClip);
            paintAs(role, filled);
            m_canvas.painter().restore();
        }
    } else if (end.isKnown) {
        paintAs(end.role, filled);
    } else {
        const Canvas::Fade fade(m_canvas, end.isLit ? 1 : 1.5 * dimmedStrength);
        paintAs(end.role, Finish::Hollow);
    }
}

void LinkPainter::paintEnds()
{
    // A mark's own colour is the one that the sentences speak of.
    CandidateSet marked;
    for (const Mark& mark : m_step.marks)
        if (mark.role != Role::LockedSet && !hasCases())
            marked.insert(mark.cells, mark.digits);
    for (const LinkEnd& end : ends())
        if (!marked.contains(end.candidate)
            && (m_moment.conclude < 1 || std::ranges::count(m_step.removed, end.candidate) == 0))
            paintEnd(end);
}

void LinkPainter::paintHeads()
{
    if (!m_layout.isDirected)
        return;
    m_canvas.painter().setPen(Qt::NoPen);
    for (const ShownLink& shown : m_links) {
        m_canvas.painter().setBrush(colourOf(shown));
        m_canvas.painter().drawPolygon(m_canvas.layout().fromCells().map(shown.arrow.head()));
    }
}

QColor LinkPainter::colourOf(const ShownLink& shown) const
{
    const Theme& theme = m_canvas.theme();
    return blend(theme.paper, theme.ink(shown.link->strong ? Ink::Base : Ink::Cover),
                 shown.isLit ? 1 : dimmedStrength);
}

void LinkPainter::paintLine(const QPolygonF& line, QPen pen)
{
    if (m_canvas.painter().opacity() == 0)
        return;
    // Round joins would take much of a frame's time.
    pen.setJoinStyle(Qt::BevelJoin);
    m_canvas.painter().setPen(pen);
    m_canvas.painter().drawPolyline(m_canvas.layout().fromCells().map(line));
}

} // namespace crosshatch::internal
