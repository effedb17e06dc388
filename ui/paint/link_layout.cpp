#include "ui/paint/link_layout.h"

#include "ui/model/playback/moment.h"
#include "ui/paint/board_layout.h"

#include <QThreadStorage>

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// More would hide the argument itself, so further victims go without.
constexpr int mostSightLines = 8;

/// Whether a pattern's weak link takes in the candidate, as it does the corner of an empty
/// rectangle.
bool isJoined(Candidate candidate, const Step& step)
{
    return std::ranges::any_of(step.links, [candidate](const Link& link) {
        return !link.strong && link.house && link.from.digit == candidate.digit
               && cellsOf(*link.house).contains(candidate.cell);
    });
}

/// A strong link comes when its house is first named, and a weak one with the last reason.
std::vector<int> paragraphsOfLinks(const Step& step, const Explanation& words)
{
    std::vector<Sentence> told = words.paragraphs();
    told.resize(words.reasons.size() + 1);
    std::vector<int> paragraphs;
    for (const Link& link : step.links) {
        const auto namesHouse = [&link](const Sentence& sentence) {
            return link.house && sentence.subject().houses.contains(*link.house);
        };
        const auto first = link.strong ? std::ranges::find_if(told, namesHouse) : told.end() - 1;
        if (first == told.end())
            return {};
        paragraphs.push_back(static_cast<int>(first - told.begin()));
    }
    return paragraphs;
}

/// The cases all lead to the same candidate.
std::vector<LinkRange> casesOf(const Step& step)
{
    std::vector<LinkRange> cases = forcingCases(step);
    if (cases.size() < 2 || cases.front().of(step).back().to != step.links.back().to)
        cases.clear();
    return cases;
}

/// A router for a picture that shows the step's marks and `links`.
ArrowRouter routerFor(std::span<const Link> links, const Step& step, const Board& board,
                      const LinkLayout& layout)
{
    CandidateSet marked(step.removed);
    if (step.placed)
        marked.insert(*step.placed);
    for (const Mark& mark : step.marks)
        if (mark.role != Role::LockedSet)
            marked.insert(mark.cells, mark.digits);
    DigitSet digits;
    for (const Link& link : links)
        for (const Candidates& end : {link.from, link.to}) {
            marked.insert(end.cells, {end.digit});
            digits.insert(end.digit);
        }
    for (const Candidates& end : layout.furtherEnds)
        marked.insert(end.cells, {end.digit});
    marked &= CandidateSet(board);

    CandidateSet written;
    for (const LetteredSet& set : layout.sets)
        if (usesSet(links, set))
            written |= CandidateSet(set.cells, set.digits) & CandidateSet(board);
    for (const LinkLayout::Label& label : layout.labels)
        if (usesSet(links, layout.sets[label.set]))
            written.insert(label.slot);

    ArrowRouter router;
    const auto avoid = [&router](const CandidateSet& spots, ArrowRouter::Obstruction what) {
        for (Candidate spot : spots)
            router.avoid(BoardLayout::spotOf(spot), what);
    };
    avoid(marked, ArrowRouter::Obstruction::Mark);
    avoid(written - marked, ArrowRouter::Obstruction::Writing);
    // Where one digit is all that matters, a line over another of its places would seem to join it.
    if (digits.hasOne())
        avoid(CandidateSet(board.placesFor(digits.first()), digits) - marked,
              ArrowRouter::Obstruction::PencilMark);
    return router;
}

/// Any member of a group can stand for it.
std::vector<QLineF> spansBetween(const Candidates& from, const Candidates& to)
{
    std::vector<QLineF> spans;
    for (Cell start : from.cells)
        for (Cell end : to.cells)
            spans.emplace_back(BoardLayout::spotOf({start, from.digit}),
                               BoardLayout::spotOf({end, to.digit}));
    std::ranges::stable_sort(spans, {}, &QLineF::length);
    return spans;
}

/// A band must not seem to take in a candidate of its digit that is no member.
std::vector<QPolygonF> bandOf(const Candidates& group, ArrowRouter router, const Board& board)
{
    for (Cell other : board.placesFor(group.digit) - group.cells)
        router.avoid(BoardLayout::spotOf({other, group.digit}), ArrowRouter::Obstruction::Mark);
    std::vector<QPolygonF> lines;
    CellSet earlier{group.cells.first()};
    for (Cell cell : group.cells - earlier) {
        const std::vector<QLineF> spans =
            spansBetween({earlier, group.digit}, {{cell}, group.digit});
        if (const auto line = router.routeIfClear(std::span(spans).first(1), LinkLayout::bandWidth))
            lines.push_back(*line);
        earlier.insert(cell);
    }
    return lines;
}

/// The groups among the ends of `links`, each once.
std::vector<Candidates> groupsOf(std::span<const Link> links, const Step& step, bool isDirected)
{
    std::vector<Candidates> groups;
    for (const Link& link : links)
        for (const DrawnStatement& end :
             isDirected ? statementsOfChain(link) : statementsOfPattern(link, step))
            if (end.candidates.cells.hasSeveral()
                && std::ranges::count(groups, end.candidates) == 0)
                groups.push_back(end.candidates);
    return groups;
}

/// The candidates of `victim`'s digit of which one is true: the ends of an open chain, the extra
/// candidates of a pattern, or one of each colour.
std::vector<Candidates> threatsTo(Candidate victim, const Step& step, const Board& board)
{
    std::vector<Candidates> threats;
    const Mark extra = mergedMarks(step, Role::Extra);
    const Mark cover = mergedMarks(step, Role::Cover);
    const CellSet seen = peersOf(victim.cell);
    if (extra.houses.empty() && extra.digits == DigitSet{victim.digit}) {
        for (Cell cell : extra.cells)
            threats.push_back({{cell}, victim.digit});
    } else if (!step.links.empty() && !cover.cells.empty()) {
        for (CellSet colour : {mergedMarks(step, Role::Base).cells, cover.cells})
            if (colour.intersects(seen) && !colour.contains(victim.cell))
                threats.push_back({{(colour & seen).first()}, victim.digit});
    } else if (!step.links.empty() && step.links.front().strong && step.links.back().strong) {
        threats = furtherEnds(step, victim, board);
        if (threats.empty())
            threats = {step.links.front().from, step.links.back().to};
        // The corner of an empty rectangle is drawn as false, so no line starts there.
        for (Candidates& threat : threats)
            for (Cell cell : CellSet(threat.cells))
                if (threat.cells.hasSeveral() && isJoined({cell, threat.digit}, step))
                    threat.cells.erase(cell);
        // Where the ends overlap, each line still starts from a mark of its own.
        if (threats.size() == 2 && threats.front().digit == threats.back().digit)
            threats.back().cells -= threats.front().cells;
    }
    std::erase_if(threats, [&](const Candidates& threat) {
        return threat.digit != victim.digit || threat.cells.empty() || !seen.contains(threat.cells);
    });
    return threats;
}

/// In a pattern, a set's frame or the bands of an empty rectangle stand for a strong link.
bool isDrawnAsLine(const Link& link, bool isDirected)
{
    return isDirected || !link.strong
           || (link.house && link.from.cells.hasOne() && link.to.cells.hasOne());
}

std::vector<QPolygonF> sightLinesOf(const Step& step, const Board& board, const ArrowRouter& router)
{
    std::vector<QPolygonF> lines;
    for (Candidate victim : step.removed) {
        const std::vector<Candidates> threats = threatsTo(victim, step, board);
        if (std::ssize(lines) + std::ssize(threats) > mostSightLines)
            break;
        for (const Candidates& threat : threats)
            if (const auto line = router.routeIfClear(
                    spansBetween(threat, {{victim.cell}, victim.digit}), Arrow::shaftWidth))
                lines.push_back(*line);
    }
    return lines;
}

LinkLayout layOutLinks(const Step& step, const Board& board)
{
    const Explanation words = step.links.empty() ? Explanation() : explain(step, board);
    LinkLayout layout{casesOf(step), followsLinks(words), letteredSets(step)};
    layout.labels = labelsOf(layout.sets, board);
    for (Candidate victim : step.removed)
        for (const Candidates& end : furtherEnds(step, victim, board))
            layout.furtherEnds.push_back(end);
    if (!layout.isDirected)
        layout.paragraphs = paragraphsOfLinks(step, words);
    layout.reasonCount = static_cast<int>(words.reasons.size());

    const auto route = [&](std::span<const Link> links, std::vector<Arrow>& arrows,
                           std::optional<int> inCase) {
        ArrowRouter router = routerFor(links, step, board, layout);
        for (const Candidates& group : groupsOf(links, step, layout.isDirected))
            layout.bands.push_back({inCase, group, bandOf(group, router, board)});
        for (const Link& link : links)
            arrows.push_back(isDrawnAsLine(link, layout.isDirected)
                                 ? routeOf(link, router, layout.isDirected)
                                 : Arrow());
        return router;
    };
    if (layout.cases.empty()) {
        layout.sightLines = sightLinesOf(step, board, route(step.links, layout.arrows, {}));
        return layout;
    }
    for (int index = 0; index < std::ssize(layout.cases); ++index) {
        const std::span<const Link> links = layout.cases[index].of(step);
        route(links, layout.arrows, index);
        const bool isPossible = !firstContradictionIn(links);
        if (isPossible && std::ranges::count(layout.endings, links.back()) == 0)
            layout.endings.push_back(links.back());
    }
    route(layout.endings, layout.endingArrows, {});
    return layout;
}

} // namespace

std::vector<DrawnStatement> statementsOfChain(const Link& link)
{
    return {{link.from, !link.strong}, {link.to, link.strong}};
}

std::vector<DrawnStatement> statementsOfPattern(const Link& link, const Step& step)
{
    if (!link.strong)
        return {};
    std::vector<DrawnStatement> ends{{link.from}, {link.to}};
    for (DrawnStatement& end : ends)
        end.isTrue = std::ranges::any_of(end.candidates.cells, [&](Cell cell) {
            return !isJoined({cell, end.candidates.digit}, step);
        });
    // The corner of an empty rectangle goes with the line that rules it out.
    if (link.house && ends[0].isTrue != ends[1].isTrue) {
        CellSet& free = ends[ends[0].isTrue ? 0 : 1].candidates.cells;
        CellSet& joined = ends[ends[0].isTrue ? 1 : 0].candidates.cells;
        for (Cell cell : CellSet(free))
            if (isJoined({cell, link.from.digit}, step))
                joined.insert(cell);
        free -= joined;
    }
    return ends;
}

const LinkLayout& LinkLayout::of(const Step& step, const Board& board)
{
    struct Latest {
        Step step;
        Board board;
        LinkLayout layout;
    };
    // Not a thread_local, which MinGW frees before it calls the destructor.
    static QThreadStorage<Latest> byThread;
    Latest& latest = byThread.localData();
    if (step != latest.step || board != latest.board)
        latest = {step, board, layOutLinks(step, board)};
    return latest.layout;
}

/// Corners first, as arrows seldom need them.
std::vector<LinkLayout::Label> labelsOf(const std::vector<LetteredSet>& sets, const Board& board)
{
    std::vector<LinkLayout::Label> labels;
    CandidateSet taken(board);
    for (std::size_t set = 0; set < sets.size(); ++set)
        for (Cell cell : sets[set].cells)
            for (int value : {1, 3, 7, 9, 2, 4, 6, 8, 5})
                if (const Candidate slot{cell, Digit::fromValue(value)}; !taken.contains(slot)) {
                    labels.push_back({set, slot});
                    taken.insert(slot);
                    break;
                }
    return labels;
}

Arrow routeOf(const Link& link, ArrowRouter& router, bool isDirected)
{
    return router.route(spansBetween(link.from, link.to),
                        isDirected ? ArrowRouter::Course::Bowed : ArrowRouter::Course::Straight);
}

bool usesSet(std::span<const Link> links, const LetteredSet& set)
{
    return std::ranges::any_of(links, [&set](const Link& link) {
        return link.strong && !link.house
               && (link.lockedSet.empty() ? link.from.cells : link.lockedSet) == set.cells;
    });
}

} // namespace crosshatch::internal
