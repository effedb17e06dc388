#pragma once

#include "core/board/geometry.h"
#include "core/step/step_sink.h"

namespace crosshatch::internal {

/// Calls `visit` with sets of at most `count` of the `allowed` houses that hold all of `cells`.
/// Every such set without a needless house is among them, once.
template <typename Visit>
Search forEachCover(CellSet cells, HouseSet allowed, int count, const Visit& visit,
                    HouseSet chosen = {})
{
    if (cells.empty())
        return visit(chosen);
    // Cells that do not see each other need a house each.
    int apart = 0;
    for (CellSet rest = cells; !rest.empty(); rest -= peersOf(rest.first()) | rest.first())
        if (++apart > count)
            return Search::Continue;
    for (House house : housesOf(cells.first()) & allowed) {
        allowed.erase(house);
        if (forEachCover(cells - cellsOf(house), allowed, count - 1, visit, chosen | house)
            == Search::Stop)
            return Search::Stop;
    }
    return Search::Continue;
}

/// The smallest covers of `cells`, unless they need more than `most` houses.
inline std::vector<HouseSet> smallestCovers(CellSet cells, HouseSet allowed, int most)
{
    std::vector<HouseSet> covers;
    for (int count = 0; count <= most && covers.empty(); ++count)
        forEachCover(cells, allowed, count, [&covers](HouseSet cover) {
            covers.push_back(cover);
            return Search::Continue;
        });
    return covers;
}

/// The cells that lie in two or more of `houses`.
inline CellSet overlapOf(HouseSet houses)
{
    CellSet once;
    CellSet twice;
    for (House house : houses) {
        twice |= once & cellsOf(house);
        once |= cellsOf(house);
    }
    return twice;
}

} // namespace crosshatch::internal
