#include "ui/model/listing/repeats.h"

#include "core/traits/canonical_form.h"
#include "ui/model/collection/item_text.h"

#include <QHashFunctions>

#include <algorithm>
#include <tuple>
#include <utility>

namespace crosshatch::internal {
namespace {

Position identityOf(const ItemView& puzzle, const GameSnapshot& games)
{
    const Position origin = games.originOf(puzzle);
    return origin.isBare() ? Position{canonicalForm(origin.clues)} : origin;
}

/// Whether keeping only one of two puzzles with the same identity would cost a game its puzzle.
bool haveDifferentGames(const ItemView& one, const ItemView& other, const GameSnapshot& games)
{
    const bool bothCount = !games.originOf(one).isBare() || (games.find(one) && games.find(other));
    return bothCount && games.positionOf(one) != games.positionOf(other);
}

/// Of two duplicates, the one with the higher claim stays.
auto claimOf(const ItemView& puzzle, const GameSnapshot& games, const TextStyle& style)
{
    const GameSnapshot::Game* game = games.find(puzzle);
    return std::tuple(game != nullptr && game->own, game != nullptr, hasComment(puzzle, style));
}

/// Whether one has been played and only the other has a title or comment.
bool areBothNeeded(const ItemView& one, const ItemView& other, const GameSnapshot& games,
                   const TextStyle& style)
{
    if (games.find(one) == games.find(other))
        return false;
    const bool prefersOne = claimOf(one, games, style) > claimOf(other, games, style);
    return hasComment(prefersOne ? other : one, style)
           && !hasComment(prefersOne ? one : other, style);
}

/// The marks count, as Sukakus all have the same clues.
std::uint32_t hashOf(const Position& identity)
{
    return static_cast<std::uint32_t>(qHashBits(&identity.clues, sizeof identity.clues,
                                                qHashBits(&identity.notes, sizeof identity.notes)));
}

} // namespace

Repeats findRepeats(const Collection& collection, const GameSnapshot& games,
                    const std::stop_token& stop, const std::function<void(int percent)>& report)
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
        const Position identity = identityOf(puzzle, games);
        const std::uint32_t hash = hashOf(identity);
        repeats.hasMetGames = repeats.hasMetGames || puzzle.hasGame() || games.find(puzzle);
        const auto isRepeatOf = [&](const ItemView& other) {
            return identityOf(other, games) == identity && !haveDifferentGames(puzzle, other, games)
                   && !areBothNeeded(puzzle, other, games, collection.style());
        };
        std::size_t at = hash % table.size();
        while (table[at].kept >= 0
               && (table[at].hash != hash || !isRepeatOf(collection.puzzle(table[at].kept))))
            at = (at + 1) % table.size();
        if (table[at].kept < 0) {
            table[at] = {index, hash};
            continue;
        }

        const ItemView kept = collection.puzzle(table[at].kept);
        const bool takesItsPlace =
            claimOf(puzzle, games, collection.style()) > claimOf(kept, games, collection.style());
        repeats.indices.push_back(takesItsPlace ? std::exchange(table[at].kept, index) : index);
        const bool differsInWords = puzzle.text() != kept.text() || puzzle.title() != kept.title();
        if (differsInWords && hasComment(takesItsPlace ? kept : puzzle, collection.style()))
            repeats.withOwnComment.insert(repeats.indices.back());
        repeats.disguised += puzzle.clues() == kept.clues() ? 0 : 1;
    }
    std::ranges::sort(repeats.indices);
    return repeats;
}

} // namespace crosshatch::internal
