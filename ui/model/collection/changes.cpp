#include "ui/model/collection/changes.h"

#include <algorithm>
#include <tuple>

namespace crosshatch::internal {
namespace {

/// What a block says of all its items at once. Only copies that agree in it can share a block.
auto blockTraitsOf(const ItemView& puzzle)
{
    const bool isRetitled = puzzle.title() != puzzle.titleInText();
    return std::tuple(puzzle.text().empty(), puzzle.endsMidLine(),
                      isRetitled ? std::optional(std::string(puzzle.titleInText())) : std::nullopt);
}

std::vector<SharedBlock> copiesOf(const Collection& collection, const PuzzleIndices& indices)
{
    std::vector<SharedBlock> blocks;
    for (auto next = indices.begin(); next != indices.end();) {
        const auto traits = blockTraitsOf(collection.puzzle(*next));
        Block block;
        std::tie(std::ignore, block.endsMidLine, block.titleInText) = traits;
        do
            block.addCopyOf(collection.puzzle(*next));
        while (++next != indices.end() && !block.endsMidLine
               && blockTraitsOf(collection.puzzle(*next)) == traits);
        blocks.push_back(share(std::move(block)));
    }
    return blocks;
}

} // namespace

Placements storeAll(Collection& collection, const std::vector<SharedBlock>& blocks, int place)
{
    Placements all;
    for (const SharedBlock& block : blocks) {
        const Placements placed = collection.store(block, place + static_cast<int>(all.size()));
        all.insert(all.end(), placed.begin(), placed.end());
    }
    return all;
}

Change removal(const Collection& collection, const PuzzleIndices& indices, int current)
{
    Change change;
    change.removed.reserve(indices.size());
    for (int index : indices)
        change.removed.push_back(collection.puzzlePlacement(index));
    const int remaining = collection.puzzleCount() - static_cast<int>(indices.size());
    const auto below =
        static_cast<int>(std::ranges::lower_bound(indices, current) - indices.begin());
    change.current = std::max(0, std::min(current - below, remaining - 1));
    return change;
}

Change duplication(Collection& collection, const PuzzleIndices& indices)
{
    const int place = collection.puzzlePlacement(indices.back()).place + 1;
    return {.inserted = storeAll(collection, copiesOf(collection, indices), place),
            .current = indices.back() + 1};
}

Change gathering(const Collection& collection, const PuzzleIndices& indices, int target,
                 int current)
{
    const int count = static_cast<int>(indices.size());
    const int first = std::min(target, indices.front());
    const int last = std::max(target + count - 1, indices.back());

    PuzzleIndices sources;
    sources.reserve(last - first + 1);
    auto chosen = indices.begin();
    for (int index = first; index <= last; ++index) {
        if (chosen != indices.end() && *chosen == index)
            ++chosen;
        else
            sources.push_back(index);
    }
    sources.insert(sources.begin() + (target - first), indices.begin(), indices.end());

    return reordering(collection, sources, current);
}

Change reordering(const Collection& collection, const PuzzleIndices& sources, int current)
{
    std::vector<bool> takesPart(collection.puzzleCount());
    for (int source : sources)
        takesPart[source] = true;
    Change change{.current = current};
    int index = 0;
    for (int source : sources) {
        while (!takesPart[index])
            ++index;
        if (source == current)
            change.current = index;
        if (source != index) {
            change.removed.push_back(collection.puzzlePlacement(index));
            change.inserted.push_back(
                {change.removed.back().place, collection.puzzlePlacement(source).id});
        }
        ++index;
    }
    return change;
}

} // namespace crosshatch::internal
