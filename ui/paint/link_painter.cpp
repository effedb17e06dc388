#include "ui/paint/link_painter.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr double dimmedStrength = 0.3;
constexpr double barWidth = 0.06;

/// Whether a pattern's weak link takes in the candidate, as it does the corner of an empty
/// rectangle.
bool isJoined(Candidate candidate, const Step& step)
{
    return std::ranges::any_of(step.links, [candidate](const Link& link) {
        return !link.strong && link.house && link.from.digit == candidate.digit
               && cellsOf(*link.house).contains(candidate.cell);
    });
}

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
        showTold({.links = {0, static_cast<int>(step.links.size())}, .progress = moment.show});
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
    showSets(all.of(m_step), (dims ? telling.links : all).of(m_step));
}

void LinkPainter::showSets(std::span<const Link> links, std::span<const Link> lit)
{
    for (std::size_t set = 0; set < m_layout.sets.size(); ++set)
        if (usesSet(links, m_layout.sets[set]))
            m_setStrengths[set] = usesSet(lit, m_layout.sets[set]) ? 1 : 1.5 * dimmedStrength;
}

std::vector<LinkEnd> LinkPainter::ends() const
{
    using Finish = Canvas::Finish;
    const Mark alternatives = hasCases() ? mergedMarks(m_step, Role::Base) : Mark();
    std::vector<LinkEnd> ends;
    const auto put = [&ends](const LinkEnd& end) {
        std::erase_if(ends, [&](const LinkEnd& each) { return each.candidate == end.candidate; });
        ends.push_back(end);
    };
    const auto putAll = [&](const Candidates& node, bool isTrue, bool isLit) {
        // Only the case on show is true: never another alternative, nor the end of another case.
        const bool isSupposed = m_first != nullptr && node == m_first->from;
        for (Cell cell : node.cells) {
            const bool isAlternative =
                alternatives.cells.contains(cell) && alternatives.digits.contains(node.digit);
            Finish finish = isLit || (hasCases() && isSupposed) ? Finish::Solid : Finish::Pale;
            if (hasCases() && isTrue && !isSupposed && (isAlternative || m_first == nullptr))
                finish = Finish::Hollow;
            put({{cell, node.digit}, isTrue ? Role::Base : Role::Cover, finish});
        }
    };

    for (Candidate alternative : CandidateSet(alternatives.cells, alternatives.digits))
        put({alternative, Role::Base, Finish::Hollow});
    if (m_first != nullptr)
        putAll(m_first->from, !m_first->strong, true);
    for (const ShownLink& shown : m_links) {
        const Link& link = *shown.link;
        if (m_layout.isDirected) {
            putAll(link.from, !link.strong, shown.isLit);
            if (hasArrived(shown.progress))
                putAll(link.to, link.strong, shown.isLit);
        } else if (link.strong) {
            // Of a pattern's ends, the free ones are those of which one is true.
            for (const Candidates& end : {link.from, link.to})
                for (Cell cell : end.cells)
                    putAll({{cell}, end.digit}, !isJoined({cell, end.digit}, m_step), true);
        }
    }
    return ends;
}

CandidateSet LinkPainter::litCandidates() const
{
    std::span<const Link> links = m_step.links;
    if (m_moment.telling && (m_moment.telling->dimsTheRest || hasCases()))
        links = m_moment.telling->links.of(m_step);
    else if (hasCases())
        links = m_layout.endings;
    DigitSet digits =
        m_first != nullptr && links.empty() ? DigitSet{m_first->from.digit} : DigitSet();
    for (const Link& link : links)
        digits |= {link.from.digit, link.to.digit};
    return {CellSet::all(), digits};
}

void LinkPainter::paintSetTints()
{
    for (std::size_t set = 0; set < m_layout.sets.size(); ++set) {
        const Canvas::Fade fade(m_canvas, m_setStrengths[set]);
        m_canvas.fill(m_layout.sets[set].cells, m_canvas.theme().tint(m_layout.sets[set].ink));
    }
}

void LinkPainter::paintSets()
{
    const Theme& theme = m_canvas.theme();
    for (std::size_t index = 0; index < m_layout.sets.size(); ++index) {
        const LetteredSet& set = m_layout.sets[index];
        if (m_setStrengths[index] == 0)
            continue;
        const Canvas::Fade fade(m_canvas, m_setStrengths[index]);
        m_canvas.border(set.cells, m_canvas.pen(theme.ink(set.ink), 0.035));
        for (Cell cell : set.cells)
            for (Digit digit : m_board.candidates(cell))
                m_canvas.digit(digit, m_canvas.layout().centreOf({cell, digit}), Canvas::Face::Note,
                               theme.ink(Ink::Plain));
        for (const LinkLayout::Label& label : m_layout.labels)
            if (label.set == index)
                m_canvas.letter(set.letter, label.slot, set.ink);
    }
}

/// A band joins neighbouring members of a group, unless it would take in a candidate that is none.
void LinkPainter::paintBands()
{
    std::vector<Candidates> groups;
    for (const ShownLink& shown : m_links)
        for (const Candidates& end : {shown.link->from, shown.link->to})
            if (end.cells.hasSeveral() && (end == shown.link->from || hasArrived(shown.progress))
                && std::ranges::count(groups, end) == 0)
                groups.push_back(end);

    const BoardLayout& layout = m_canvas.layout();
    const Canvas::Fade fade(m_canvas, 0.22);
    m_canvas.painter().setPen(m_canvas.pen(m_canvas.theme().quiet, 0.16));
    for (const Candidates& group : groups) {
        const auto spanOf = [&](Cell from, Cell to) {
            return QLineF(layout.centreOf({from, group.digit}), layout.centreOf({to, group.digit}));
        };
        CellSet earlier{group.cells.first()};
        for (Cell cell : group.cells - earlier) {
            const Cell nearest = *std::ranges::min_element(
                earlier, {}, [&](Cell other) { return spanOf(other, cell).length(); });
            const QRectF between = layout.rectOf({nearest, cell});
            if (std::ranges::none_of(m_board.placesFor(group.digit) - group.cells, [&](Cell other) {
                    return between.contains(layout.centreOf(other));
                }))
                m_canvas.painter().drawLine(spanOf(nearest, cell));
            earlier.insert(cell);
        }
    }
}

void LinkPainter::paintShafts()
{
    paintBands();
    for (const ShownLink& shown : m_links) {
        const Link& link = *shown.link;
        const bool isBar = link.strong && !m_layout.isDirected;
        // A set's frame, or the bands of an empty rectangle, already stand for the link.
        if (isBar && (!link.house || link.from.cells.hasSeveral() || link.to.cells.hasSeveral()))
            continue;
        paintLine(shown.arrow,
                  m_canvas.pen(colourOf(shown), isBar ? barWidth : Arrow::shaftWidth,
                               link.strong ? Qt::SolidLine : Qt::DashLine),
                  !m_layout.isDirected);
    }
    const Canvas::Fade fade(m_canvas, m_moment.conclude);
    for (const Arrow& line : m_layout.sightLines)
        paintLine(line, m_canvas.pen(m_canvas.theme().ink(Ink::Removed), 0.024, Qt::DotLine), true);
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
            m_canvas.badge(end.candidate, inkOf(end.role), shapeOf(end.role), end.finish);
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

void LinkPainter::paintLine(const Arrow& arrow, const QPen& pen, bool reachesTip)
{
    if (m_canvas.painter().opacity() == 0)
        return;
    QPolygonF line = arrow.shaft;
    if (reachesTip)
        line << arrow.tip;
    // Round joins would take much of a frame's time.
    QPen quick = pen;
    quick.setJoinStyle(Qt::BevelJoin);
    m_canvas.painter().setPen(quick);
    m_canvas.painter().drawPolyline(m_canvas.layout().fromCells().map(line));
}

} // namespace crosshatch::internal
