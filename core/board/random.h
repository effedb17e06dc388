#pragma once

#include "core/board/set.h"

#include <utility>

namespace crosshatch::internal {

/// Vigna's SplitMix64. The standard's distributions and shuffle differ from one library to the
/// next, whereas a seed here gives the same choices everywhere.
class Random {
public:
    /// The streams of one seed are independent of each other.
    constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : m_state(mixed(mixed(seed) + stream))
    {
    }

    /// From 0 to `bound` - 1.
    constexpr int below(int bound)
    {
        assert(bound > 0);
        m_state += 0x9e3779b97f4a7c15;
        return static_cast<int>((mixed(m_state) >> 32) * static_cast<std::uint64_t>(bound) >> 32);
    }

    template <typename T>
    constexpr T memberOf(Set<T> members)
    {
        return *std::next(members.begin(), below(members.size()));
    }

    template <typename Items>
    constexpr void shuffle(Items& items)
    {
        for (int left = static_cast<int>(items.size()); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    /// A hash, in which every bit depends on all of `bits`.
    static constexpr std::uint64_t mixed(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

private:
    std::uint64_t m_state;
};

} // namespace crosshatch::internal
