#pragma once

#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

namespace crosshatch::internal {

/// Many short lists of indices in one block of memory.
class IndexLists {
public:
    using Index = std::uint16_t;

    /// For each index below `count`, the positions of the `owners` that have it among their
    /// members.
    template <typename Owner, typename MembersOf>
    static IndexLists inverseOf(const std::vector<Owner>& owners, int count, MembersOf membersOf)
    {
        IndexLists lists;
        lists.m_starts.resize(count + 1);
        for (const Owner& owner : owners)
            for (Index member : std::invoke(membersOf, owner))
                ++lists.m_starts[member];
        // Each list now starts where it should end, and grows backwards into place.
        std::partial_sum(lists.m_starts.begin(), lists.m_starts.end(), lists.m_starts.begin());
        lists.m_items.resize(lists.m_starts.back());
        for (auto owner = static_cast<Index>(owners.size()); owner-- > 0;)
            for (Index member : std::invoke(membersOf, owners[owner]))
                lists.m_items[--lists.m_starts[member]] = owner;
        return lists;
    }

    std::span<const Index> operator[](int list) const
    {
        return {m_items.data() + m_starts[list], m_items.data() + m_starts[list + 1]};
    }

    /// Room for a new list of up to `most` items, and for one more to be written and not kept.
    Index* startList(int most)
    {
        if (const std::size_t needed = m_starts.back() + most + 1; m_items.size() < needed)
            m_items.resize(2 * needed);
        return m_items.data() + m_starts.back();
    }
    void endList(const Index* end) { m_starts.push_back(static_cast<int>(end - m_items.data())); }

private:
    std::vector<Index> m_items;
    std::vector<int> m_starts{0};
};

} // namespace crosshatch::internal
