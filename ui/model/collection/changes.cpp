#include "ui/model/collection/changes.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

int indicesBelow(const PuzzleIndices& indices, int limit)
{
    return static_cast<int>(std::ranges::lower_bound(indices, limit) - indices.begin());
}

} // namespace

Change removal(const Collection& collection, const PuzzleIndices& indices, int current)
{
    Change change;
    change.removed.reserve(indices.size());
    for (int index : indices)
        change.removed.push_back(collection.puzzlePlacement(index));
    const int remaining = collection.puzzleCount() - static_cast<int>(indices.size());
    change.current = std::max(0, std::min(current - indicesBelow(indices, current), remaining - 1));
    return change;
}

Change duplication(const Collection& collection, const PuzzleIndices& indices)
{
    Change change{.current = indices.back() + 1};
    change.inserted.reserve(indices.size());
    int place = collection.puzzlePlacement(indices.back()).place;
    for (int index : indices)
        change.inserted.push_back({++place, collection.puzzlePlacement(index).id});
    return change;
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
