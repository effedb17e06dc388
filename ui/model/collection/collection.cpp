#include "ui/model/collection/collection.h"

#include <algorithm>
#include <numeric>

namespace crosshatch::internal {
namespace {

int countBelow(const QList<int>& rising, int limit)
{
    return static_cast<int>(std::lower_bound(rising.begin(), rising.end(), limit) - rising.begin());
}

bool takesPlaceOf(const Placement& one, const Placement& other)
{
    return one.place == other.place && one.id.kind() == other.id.kind();
}

} // namespace

int Collection::storedItemCount() const
{
    if (m_blocks.empty())
        return 0;
    return m_blocks.back().firstSerial + static_cast<int>(m_blocks.back().block->items.size());
}

ItemId Collection::idOf(int serial) const
{
    const StoredBlock& stored = blockHolding(serial);
    return {serial, stored.block->items[serial - stored.firstSerial].kind};
}

int Collection::puzzlesBefore(int place) const
{
    return countBelow(m_puzzlePlaces, place);
}

PuzzleIndices Collection::allPuzzles() const
{
    PuzzleIndices indices(puzzleCount());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

PuzzleIndices Collection::editedPuzzles() const
{
    std::vector<bool> isEdit(storedItemCount());
    for (const StoredBlock& stored : m_blocks)
        if (stored.firstId != PuzzleId(stored.firstSerial))
            isEdit[stored.firstSerial] = true;
    PuzzleIndices indices;
    for (int place = 0; place < endPlace(); ++place)
        if (isEdit[m_order[place].serial()])
            indices.push_back(puzzlesBefore(place));
    return indices;
}

std::optional<int> Collection::indexOf(PuzzleId puzzle) const
{
    if (puzzle >= nextId())
        return std::nullopt;
    if (const qsizetype place = m_order.indexOf(idOf(static_cast<int>(puzzle))); place >= 0)
        return puzzlesBefore(static_cast<int>(place));
    for (int index : editedPuzzles())
        if (this->puzzle(index).id() == puzzle)
            return index;
    return std::nullopt;
}

std::vector<ItemView> Collection::presentFormsOf(std::set<PuzzleId> puzzles) const
{
    std::vector<ItemView> forms;
    for (int index : puzzles.empty() ? PuzzleIndices() : editedPuzzles())
        if (puzzles.erase(puzzle(index).id()) > 0)
            forms.push_back(puzzle(index));
    for (const PuzzleId unedited : puzzles)
        forms.push_back(itemAt(static_cast<int>(unedited)));
    return forms;
}

bool Collection::hasTitles() const
{
    return std::ranges::any_of(
        m_blocks, [](const StoredBlock& stored) { return !stored.block->titles.empty(); });
}

Placements Collection::store(SharedBlock block, int place, std::optional<PuzzleId> edited)
{
    const int firstSerial = storedItemCount();
    Placements placed;
    placed.reserve(block->items.size());
    for (int serial = firstSerial; const Block::Item& item : block->items)
        placed.push_back({place++, ItemId(serial++, item.kind)});
    m_blocks.append({firstSerial, std::move(block), edited.value_or(PuzzleId(firstSerial))});
    return placed;
}

void Collection::rearrange(const Placements& removed, const Placements& inserted)
{
    if (std::ranges::equal(removed, inserted, takesPlaceOf)) {
        for (const Placement& placement : inserted)
            m_order[placement.place] = placement.id;
        return;
    }
    const auto firstPlace = [this](const Placements& placements) {
        return placements.empty() ? endPlace() : placements.front().place;
    };
    const int from = std::min(firstPlace(removed), firstPlace(inserted));
    const std::vector<ItemId> tail(m_order.cbegin() + from, m_order.cend());
    m_order.resize(endPlace() - std::ssize(removed) + std::ssize(inserted));

    ItemId* const order = m_order.data();
    auto nextRemoved = removed.begin();
    auto nextInserted = inserted.begin();
    for (int place = from, oldPlace = from; place < endPlace(); ++place) {
        if (nextInserted != inserted.end() && nextInserted->place == place) {
            order[place] = nextInserted++->id;
            continue;
        }
        for (; nextRemoved != removed.end() && nextRemoved->place == oldPlace; ++nextRemoved)
            ++oldPlace;
        order[place] = tail[oldPlace++ - from];
    }
    indexFrom(from);
}

const Collection::StoredBlock& Collection::blockHolding(int serial) const
{
    assert(serial >= 0 && serial < storedItemCount());
    const auto after =
        std::partition_point(m_blocks.begin(), m_blocks.end(), [serial](const StoredBlock& stored) {
            return stored.firstSerial <= serial;
        });
    return *std::prev(after);
}

ItemView Collection::itemAt(int serial) const
{
    const StoredBlock& stored = blockHolding(serial);
    return {*stored.block, static_cast<std::size_t>(serial - stored.firstSerial), stored.firstId};
}

void Collection::indexFrom(int place)
{
    const auto index = [this, place](QList<int>& places, ItemKind kind) {
        const auto isOfKind = [kind](ItemId id) { return id.kind() == kind; };
        const int kept = countBelow(places, place);
        places.resize(kept + std::count_if(m_order.cbegin() + place, m_order.cend(), isOfKind));
        int* next = places.data() + kept;
        for (int at = place; at < endPlace(); ++at)
            if (isOfKind(m_order.at(at)))
                *next++ = at;
    };
    index(m_puzzlePlaces, ItemKind::Puzzle);
    index(m_problemPlaces, ItemKind::Problem);
}

} // namespace crosshatch::internal
