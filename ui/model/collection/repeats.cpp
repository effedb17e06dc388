#include "ui/model/collection/repeats.h"

#include "core/traits/canonical_form.h"
#include "ui/model/collection/item_text.h"

#include <QHashFunctions>

#include <algorithm>
#include <utility>

namespace crosshatch::internal {
namespace {

Position identityOf(const ItemView& puzzle)
{
    return puzzle.hasGame() ? puzzle.position()
                            : Position{canonicalForm(puzzle.clues().unpacked())};
}

} // namespace

Repeats findRepeats(const Collection& collection, const std::stop_token& stop,
                    const std::function<void(int percent)>& report)
{
    // Open addressing over indices and hashes: keeping each form would cost half the file's size
    // again.
    struct Slot {
        int kept = -1;
        std::uint32_t hash = 0;
    };
    const int count = collection.puzzleCount();
    std::vector<Slot> table(std::size_t{2} * count);
    Repeats repeats;
    for (int index = 0; index < count && !stop.stop_requested(); ++index) {
        if (index % (count / 100 + 1) == 0)
            report(static_cast<int>(100LL * index / count));
        const ItemView puzzle = collection.puzzle(index);
        const Position identity = identityOf(puzzle);
        const auto hash = static_cast<std::uint32_t>(qHashBits(&identity.clues, sizeof(Grid)));
        std::size_t at = hash % table.size();
        while (table[at].kept >= 0
               && (table[at].hash != hash
                   || identityOf(collection.puzzle(table[at].kept)) != identity))
            at = (at + 1) % table.size();
        if (table[at].kept < 0) {
            table[at] = {index, hash};
            continue;
        }

        const ItemView kept = collection.puzzle(table[at].kept);
        const bool saysMore = (puzzle.text() != kept.text() || puzzle.title() != kept.title())
                              && hasComment(puzzle, collection.style());
        const bool takesItsPlace = saysMore && !hasComment(kept, collection.style());
        repeats.indices.push_back(takesItsPlace ? std::exchange(table[at].kept, index) : index);
        repeats.withOwnComment += saysMore && !takesItsPlace ? 1 : 0;
        repeats.disguised += puzzle.clues() == kept.clues() ? 0 : 1;
    }
    std::ranges::sort(repeats.indices);
    return repeats;
}

} // namespace crosshatch::internal
