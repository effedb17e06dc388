#include "core/techniques/chains/turbots.h"

#include "core/techniques/chains/links.h"

namespace crosshatch::internal {
namespace {

struct TurbotShape {
    Technique technique;
    Difficulty difficulty;
    /// Where to look for strong links between single cells, and between groups.
    HouseSet conjugateHouses;
    HouseSet groupedHouses;
    /// Given the houses of the three links, in order.
    bool (*matches)(House first, House joint, House second);
};

bool isSkyscraper(House first, House joint, House second)
{
    return first.kind() == second.kind() && !first.isBox() && !joint.isBox();
}

bool isTwoStringKite(House first, House joint, House second)
{
    return first.kind() != second.kind() && !first.isBox() && !second.isBox() && joint.isBox();
}

bool isOtherTurbot(House first, House joint, House second)
{
    return !isSkyscraper(first, joint, second) && !isTwoStringKite(first, joint, second);
}

bool isEmptyRectangle(House first, House joint, House second)
{
    return first.isBox() != second.isBox() && !joint.isBox();
}

Link turnedRound(Link link)
{
    std::swap(link.from, link.to);
    return link;
}

std::optional<Step> turbotStep(const Board& board, const TurbotShape& shape, const Link& first,
                               const Link& second)
{
    const Digit digit = first.from.digit;
    const CellSet ends = first.from.cells | second.to.cells;
    const CellSet victims = board.placesFor(digit) & commonPeers(ends);
    // Ends in one house would make it a fish or an intersection.
    if (victims.empty() || !commonHouses(ends).empty())
        return std::nullopt;
    const Link joint = weakLink(first.to, second.from);
    if (!shape.matches(*first.house, *joint.house, *second.house))
        return std::nullopt;
    return Step{.technique = shape.technique,
                .difficulty = shape.difficulty,
                .removed = PackedCandidates(victims, digit).toVector(),
                .marks = {{Role::Base, {*first.house, *second.house}, {}, {digit}}},
                .links = {first, joint, second}};
}

/// Joins `first`, by its second end, to either end of each of `others`.
Search joinLinks(const Board& board, const TurbotShape& shape, const Link& first,
                 std::span<const Link> others, StepSink& found)
{
    const CellSet seen = commonPeers(first.to.cells) - first.from.cells;
    for (const Link& other : others) {
        const bool forwards = seen.contains(other.from.cells);
        if (forwards == seen.contains(other.to.cells))
            continue;
        auto step = turbotStep(board, shape, first, forwards ? other : turnedRound(other));
        if (step && found.add(std::move(*step)) == Search::Stop)
            return Search::Stop;
    }
    return Search::Continue;
}

void findTurbots(const Board& board, StepSink& found, const TurbotShape& shape)
{
    std::vector<Link> links;
    links.reserve(House::count);
    for (Digit digit : found.digitsToSearch()) {
        links.clear();
        addConjugateLinks(board, digit, shape.conjugateHouses, links);
        if (links.empty())
            continue;
        addGroupedLinks(board, digit, shape.groupedHouses, links);
        for (std::span<const Link> rest = links; !rest.empty(); rest = rest.subspan(1))
            for (const Link& first : {rest.front(), turnedRound(rest.front())})
                if (joinLinks(board, shape, first, rest.subspan(1), found) == Search::Stop)
                    return;
    }
}

} // namespace

void findSkyscrapers(const Board& board, StepSink& found)
{
    findTurbots(board, found, {Technique::Skyscraper, 41, allLines, {}, isSkyscraper});
}

void findTwoStringKites(const Board& board, StepSink& found)
{
    findTurbots(board, found, {Technique::TwoStringKite, 41, allLines, {}, isTwoStringKite});
}

void findTurbotFish(const Board& board, StepSink& found)
{
    findTurbots(board, found, {Technique::TurbotFish, 42, HouseSet::all(), {}, isOtherTurbot});
}

void findEmptyRectangles(const Board& board, StepSink& found)
{
    findTurbots(board, found,
                {Technique::EmptyRectangle, 43, HouseSet::all(), allBoxes, isEmptyRectangle});
}

} // namespace crosshatch::internal
