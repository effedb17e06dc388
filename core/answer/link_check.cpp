#include "core/answer/link_check.h"

#include "core/techniques/chains/links.h"

namespace crosshatch::internal {
namespace {

/// The choice of sets matters only to what a loop removes, and the ways multiply with every link.
constexpr std::size_t mostWaysToLink = 64;

/// Every reason why `to` is true if `from` is false, the plainest first.
std::vector<Link> strongLinksBetween(const Candidates& from, const Candidates& to,
                                     const Board& board, bool throughSets)
{
    const CellSet cells = from.cells | to.cells;
    if (from.digit == to.digit) {
        for (House house : commonHouses(cells))
            if (board.placesFor(from.digit, house) == cells && !from.cells.intersects(to.cells))
                return {{from, to, true, house}};
        return {};
    }
    std::vector<Link> links;
    if (cells.hasOne() && board.candidates(cells.first()).size() == 2)
        links.push_back({from, to, true});
    if (throughSets)
        for (const AlmostLockedSet& set : almostLockedSets(board))
            if ((board.placesFor(from.digit) & set.cells) == from.cells
                && (board.placesFor(to.digit) & set.cells) == to.cells)
                links.push_back({from, to, true, std::nullopt, set.cells});
    return links;
}

Fault strongLinkFault(const Candidates& from, const Candidates& to, const Board& board)
{
    const CellSet cells = from.cells | to.cells;
    std::optional<Fault> fault;
    if (from.digit == to.digit && commonHouses(cells).empty())
        fault = {Fault::Kind::NotInOneHouse, cells};
    else if (from.digit == to.digit)
        fault = confinedInOne(board, {from.digit}, commonHouses(cells), cells);
    else if (cells.hasOne())
        fault = {Fault::Kind::OtherCandidate,
                 cells,
                 board.candidates(cells.first()) - from.digit - to.digit,
                 {},
                 cells};
    return fault.value_or(Fault{Fault::Kind::NoStrongLink, cells});
}

/// Holds one link in each of its ways.
Linking linkingOf(const Candidates& from, const Candidates& to, bool strong, Technique technique,
                  const Board& board)
{
    if (!strong) {
        const std::optional<Fault> fault = weakLinkFault(from, to);
        return fault ? Linking{fault} : Linking{.ways = {{weakLink(from, to)}}};
    }
    if (const CellSet cells = from.cells | to.cells;
        technique == Technique::XyChain && !cells.hasOne())
        return {Fault{Fault::Kind::NotWithinCell, cells}};
    const bool throughSets =
        technique == Technique::AlsChain || technique == Technique::ForcingChain;
    Linking linking;
    for (const Link& link : strongLinksBetween(from, to, board, throughSets))
        linking.ways.push_back({link});
    if (linking.ways.empty())
        linking.fault = strongLinkFault(from, to, board);
    return linking;
}

} // namespace

Linking linkUp(const Strand& strand, bool startsStrong, Technique technique, const Board& board)
{
    std::vector<std::vector<Link>> ways(1);
    for (std::size_t index = 0; index + 1 < strand.size(); ++index) {
        const bool strong = (index % 2 == 0) == startsStrong;
        Linking next = linkingOf(strand[index], strand[index + 1], strong, technique, board);
        if (next.fault) {
            next.fault->link = {strand[index], strand[index + 1], strong};
            return next;
        }
        std::vector<std::vector<Link>> longer;
        for (const std::vector<Link>& way : ways)
            for (const std::vector<Link>& ending : next.ways)
                if (longer.size() < mostWaysToLink)
                    longer.emplace_back(way).push_back(ending.front());
        ways = std::move(longer);
    }
    return {.ways = std::move(ways)};
}

std::optional<Fault> weakLinkFault(const Candidates& from, const Candidates& to)
{
    const CellSet cells = from.cells | to.cells;
    if (from.digit == to.digit) {
        if (std::optional<Fault> fault = seesAll(to.cells, from.cells))
            return fault;
        if (commonHouses(cells).empty())
            return Fault{Fault::Kind::NotInOneHouse, cells};
    }
    if (inConflict(from, to))
        return std::nullopt;
    return Fault{.kind = Fault::Kind::NoClash, .cells = to.cells, .link = Link{from, to}};
}

} // namespace crosshatch::internal
