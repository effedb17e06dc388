#include "core/techniques/chains/contradiction.h"

#include "core/techniques/chains/links.h"

namespace crosshatch::internal {

std::optional<ChainContradiction> firstContradictionIn(std::span<const Link> links)
{
    const auto denies = [](const Candidates& denied, const Candidates& held) {
        return held.digit == denied.digit && denied.cells.contains(held.cells);
    };
    // A strong link starts from a false statement and ends in a true one, and a weak link the
    // reverse.
    for (int later = 0; later < std::ssize(links); ++later) {
        const Link& link = links[later];
        const bool isOpenEnd = link.strong && later + 1 == std::ssize(links);
        for (const Link& earlier : links.first(later + 1).subspan(isOpenEnd ? 1 : 0))
            if (earlier.strong ? link.strong && denies(earlier.from, link.to)
                : link.strong  ? inConflict(earlier.from, link.to)
                               : denies(link.to, earlier.from))
                return ChainContradiction{later, earlier.from};
    }
    return std::nullopt;
}

} // namespace crosshatch::internal
