#include "core/format/placing.h"

#include <algorithm>
#include <limits>

namespace crosshatch::internal {

std::optional<Placing> cheapestPlacing(int length, const StretchFinder& findStretches)
{
    const auto endOf = [length](const Stretch& stretch) { return std::min(stretch.end, length); };

    std::vector<Stretch> all;
    std::vector<bool> isReached(length + 1);
    isReached[0] = true;
    for (int begin = 0; begin < length; ++begin) {
        std::size_t next = all.size();
        if (isReached[begin])
            findStretches(begin, all);
        for (; next < all.size(); ++next)
            isReached[endOf(all[next])] = true;
    }
    if (!isReached[length])
        return std::nullopt;

    std::vector<std::int64_t> costFrom(length + 1, std::numeric_limits<std::int64_t>::max() / 2);
    costFrom[length] = 0;
    const auto costVia = [&](const Stretch& stretch) {
        return stretch.cost + costFrom[endOf(stretch)];
    };
    std::for_each(all.rbegin(), all.rend(), [&](const Stretch& stretch) {
        costFrom[stretch.begin] = std::min(costFrom[stretch.begin], costVia(stretch));
    });

    // Follows all the cheapest paths at once. Where they differ, their stretches overlap.
    Placing placing{.cost = costFrom[0]};
    isReached.assign(length + 1, false);
    isReached[0] = true;
    for (const Stretch& stretch : all) {
        if (!isReached[stretch.begin] || costVia(stretch) != costFrom[stretch.begin])
            continue;
        isReached[endOf(stretch)] = true;
        if (stretch.kind == Stretch::Kind::Gap)
            continue;
        if (placing.stretches.empty() || placing.stretches.back().end <= stretch.begin) {
            placing.stretches.push_back(stretch);
            continue;
        }
        Stretch& last = placing.stretches.back();
        last.kind = Stretch::Kind::Ambiguous;
        last.end = std::max(last.end, stretch.end);
    }
    return placing;
}

} // namespace crosshatch::internal
