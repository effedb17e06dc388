#include "ui/model/collection/changes.h"

#include "ui/model/collection/item_text.h"

#include <QHashFunctions>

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

    Change change{.current = current};
    change.removed.reserve(sources.size());
    change.inserted.reserve(sources.size());
    for (int index = first; int source : sources) {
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

Repeats findRepeats(const Collection& collection, const std::stop_token& stop)
{
    // Open addressing over indices: a node for each puzzle would cost half the file's size again.
    constexpr int vacant = -1;
    std::vector<int> table(std::size_t{2} * collection.puzzleCount(), vacant);
    Repeats repeats;
    for (int index = 0; index < collection.puzzleCount() && !stop.stop_requested(); ++index) {
        const ItemView puzzle = collection.puzzle(index);
        const auto equalsPuzzle = [&](int other) {
            const ItemView earlier = collection.puzzle(other);
            return earlier.clues() == puzzle.clues() && earlier.position() == puzzle.position();
        };
        std::size_t at = qHashBits(&puzzle.clues(), sizeof(PackedGrid)) % table.size();
        while (table[at] != vacant && !equalsPuzzle(table[at]))
            at = (at + 1) % table.size();
        int& kept = table[at];
        if (kept == vacant) {
            kept = index;
        } else if (puzzle.text() == collection.puzzle(kept).text()
                   || !hasComment(puzzle, collection.style())) {
            repeats.indices.push_back(index);
        } else if (hasComment(collection.puzzle(kept), collection.style())) {
            repeats.indices.push_back(index);
            ++repeats.withOwnComment;
        } else {
            repeats.indices.push_back(std::exchange(kept, index));
        }
    }
    std::ranges::sort(repeats.indices);
    return repeats;
}

} // namespace crosshatch::internal
