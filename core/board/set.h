#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>

namespace crosshatch::internal {

__extension__ using Bits128 = unsigned __int128;

/// Baseline x86-64 has no popcount instruction, and std::popcount becomes a library call there.
constexpr int countBits(std::uint64_t bits)
{
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
    return static_cast<int>((bits * 0x0101010101010101) >> 56);
}

inline constexpr auto bitsInNine = [] {
    std::array<std::uint8_t, 512> counts{};
    for (std::size_t bits = 0; bits < counts.size(); ++bits)
        counts[bits] = static_cast<std::uint8_t>(countBits(bits));
    return counts;
}();

/// A set of cells, digits or houses, held in one integer and iterated in rising order.
template <typename T>
class Set {
public:
    using Bits = std::conditional_t<(T::count <= 16), std::uint16_t,
                                    std::conditional_t<(T::count <= 32), std::uint32_t, Bits128>>;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = T;

        constexpr Iterator() = default;
        constexpr explicit Iterator(Bits rest)
            : m_rest(rest)
        {
        }
        constexpr T operator*() const { return fromBits(m_rest).first(); }
        constexpr Iterator& operator++()
        {
            m_rest &= static_cast<Bits>(m_rest - 1);
            return *this;
        }
        constexpr Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        Bits m_rest = 0;
    };

    constexpr Set() = default;
    constexpr Set(std::initializer_list<T> members)
    {
        for (T member : members)
            insert(member);
    }

    static constexpr Set all() { return fromBits(static_cast<Bits>((Bits{1} << T::count) - 1)); }
    static constexpr Set fromBits(Bits bits)
    {
        Set set;
        set.m_bits = bits;
        return set;
    }

    constexpr Bits bits() const { return m_bits; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr bool hasSeveral() const { return (m_bits & (m_bits - 1)) != 0; }
    constexpr bool hasOne() const { return !empty() && !hasSeveral(); }
    constexpr bool hasTwo() const { return fromBits(m_bits & (m_bits - 1)).hasOne(); }
    constexpr int size() const
    {
        if constexpr (isWide)
            return countBits(low()) + countBits(high());
        else if constexpr (T::count <= 9)
            return bitsInNine[m_bits];
        else
            return countBits(m_bits);
    }

    constexpr bool contains(T member) const { return (m_bits & bit(member)) != 0; }
    constexpr bool contains(Set other) const { return (other.m_bits & ~m_bits) == 0; }
    constexpr bool intersects(Set other) const { return (m_bits & other.m_bits) != 0; }

    constexpr T first() const
    {
        assert(!empty());
        if constexpr (isWide)
            return T(low() != 0 ? std::countr_zero(low()) : 64 + std::countr_zero(high()));
        else
            return T(std::countr_zero(m_bits));
    }
    constexpr T last() const
    {
        assert(!empty());
        if constexpr (isWide)
            return T(high() != 0 ? 127 - std::countl_zero(high()) : 63 - std::countl_zero(low()));
        else
            return T(63 - std::countl_zero(low()));
    }

    constexpr void insert(T member) { m_bits |= bit(member); }
    constexpr void erase(T member) { m_bits &= static_cast<Bits>(~bit(member)); }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    constexpr Iterator end() const { return Iterator(); }

    constexpr Set operator|(Set other) const { return fromBits(m_bits | other.m_bits); }
    constexpr Set operator&(Set other) const { return fromBits(m_bits & other.m_bits); }
    constexpr Set operator^(Set other) const { return fromBits(m_bits ^ other.m_bits); }
    constexpr Set operator-(Set other) const
    {
        return fromBits(m_bits & static_cast<Bits>(~other.m_bits));
    }
    constexpr Set operator|(T member) const { return *this | fromBits(bit(member)); }
    constexpr Set operator-(T member) const { return *this - fromBits(bit(member)); }
    constexpr Set& operator|=(Set other) { return *this = *this | other; }
    constexpr Set& operator&=(Set other) { return *this = *this & other; }
    constexpr Set& operator-=(Set other) { return *this = *this - other; }
    constexpr bool operator==(const Set&) const = default;

private:
    static constexpr bool isWide = T::count > 32;

    static constexpr Bits bit(T member) { return static_cast<Bits>(Bits{1} << member.index()); }
    constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(m_bits); }
    constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(m_bits >> 64); }

    Bits m_bits = 0;
};

/// One value for every cell, digit or house.
template <typename Key, typename Value>
class Table {
public:
    constexpr Value& operator[](Key key) { return m_values[key.index()]; }
    constexpr const Value& operator[](Key key) const { return m_values[key.index()]; }
    bool operator==(const Table&) const = default;

private:
    std::array<Value, Key::count> m_values{};
};

} // namespace crosshatch::internal
