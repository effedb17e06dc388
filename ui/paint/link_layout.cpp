#include "ui/paint/link_layout.h"

#include "ui/model/playback/moment.h"
#include "ui/paint/board_layout.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// More would hide the argument itself.
constexpr int mostSightLines = 4;
constexpr int mostSightLinesAmongArrows = 2;

/// The cases all lead to the same candidate.
std::vector<LinkRange> casesOf(const Step& step)
{
    std::vector<LinkRange> cases = forcingCases(step);
    if (cases.size() < 2 || cases.front().of(step).back().to != step.links.back().to)
        cases.clear();
    return cases;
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
Arrow routeOf(const Link& link, ArrowRouter& router, bool isDirected)
{
    std::vector<QLineF> spans;
    for (Cell start : link.from.cells)
        for (Cell end : link.to.cells)
            spans.emplace_back(BoardLayout::spotOf({start, link.from.digit}),
                               BoardLayout::spotOf({end, link.to.digit}));
    std::ranges::stable_sort(spans, {}, &QLineF::length);
    return router.route(spans,
                        isDirected ? ArrowRouter::Course::Bowed : ArrowRouter::Course::Straight);
}

/// The candidates of `victim`'s digit of which one is true: the ends of an open chain, the extra
/// candidates of a pattern, or one of each colour.
std::vector<Candidates> threatsTo(Candidate victim, const Step& step)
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
        threats = {step.links.front().from, step.links.back().to};
    }
    std::erase_if(threats, [&](const Candidates& threat) {
        return threat.digit != victim.digit || !seen.contains(threat.cells);
    });
    return threats;
}

std::vector<Arrow> sightLinesOf(const Step& step, ArrowRouter& router, int most)
{
    std::vector<Link> sightings;
    for (Candidate victim : step.removed)
        for (const Candidates& threat : threatsTo(victim, step))
            sightings.push_back({threat, {{victim.cell}, victim.digit}});
    std::vector<Arrow> lines;
    if (std::ssize(sightings) <= most)
        for (const Link& sighting : sightings)
            lines.push_back(routeOf(sighting, router, false));
    return lines;
}

LinkLayout layOutLinks(const Step& step, const Board& board)
{
    const bool isDirected = !step.links.empty() && followsLinks(explain(step, board));
    LinkLayout layout{casesOf(step), isDirected, letteredSets(step)};
    layout.labels = labelsOf(layout.sets, board);
    const auto route = [&](std::span<const Link> links, std::vector<Arrow>& arrows) {
        ArrowRouter router = routerFor(links, step, board, layout);
        for (const Link& link : links)
            arrows.push_back(routeOf(link, router, layout.isDirected));
        return router;
    };
    if (layout.cases.empty()) {
        ArrowRouter router = route(step.links, layout.arrows);
        layout.sightLines = sightLinesOf(
            step, router, layout.isDirected ? mostSightLinesAmongArrows : mostSightLines);
        return layout;
    }
    for (LinkRange links : layout.cases) {
        route(links.of(step), layout.arrows);
        if (const Link& last = links.of(step).back(); std::ranges::count(layout.endings, last) == 0)
            layout.endings.push_back(last);
    }
    route(layout.endings, layout.endingArrows);
    return layout;
}

} // namespace

const LinkLayout& LinkLayout::of(const Step& step, const Board& board)
{
    thread_local struct {
        Step step;
        Board board;
        LinkLayout layout;
    } latest;
    if (step != latest.step || board != latest.board)
        latest = {step, board, layOutLinks(step, board)};
    return latest.layout;
}

bool usesSet(std::span<const Link> links, const LetteredSet& set)
{
    return std::ranges::any_of(links, [&set](const Link& link) {
        return link.strong && !link.house
               && (link.lockedSet.empty() ? link.from.cells : link.lockedSet) == set.cells;
    });
}

} // namespace crosshatch::internal
