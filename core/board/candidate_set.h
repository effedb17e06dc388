#pragma once

#include "core/board/board.h"

#include <vector>

namespace crosshatch::internal {

/// Any of the 729 candidates, as one set of cells for each digit.
class CandidateSet {
public:
    /// Runs through the digits in rising order, and through the cells of each.
    class Iterator {
    public:
        constexpr Iterator(const CandidateSet& set, int digit)
            : m_set(&set)
            , m_digit(digit - 1)
        {
            skipEmptyDigits();
        }
        constexpr Candidate operator*() const { return {m_rest.first(), Digit(m_digit)}; }
        constexpr Iterator& operator++()
        {
            m_rest = CellSet::fromBits(m_rest.bits() & (m_rest.bits() - 1));
            skipEmptyDigits();
            return *this;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        constexpr void skipEmptyDigits()
        {
            while (m_rest.empty() && ++m_digit < Digit::count)
                m_rest = m_set->places(Digit(m_digit));
        }

        const CandidateSet* m_set;
        int m_digit;
        CellSet m_rest;
    };

    constexpr CandidateSet() = default;
    constexpr CandidateSet(CellSet cells, DigitSet digits) { insert(cells, digits); }
    explicit CandidateSet(const std::vector<Candidate>& members)
    {
        for (Candidate member : members)
            insert(member);
    }
    explicit CandidateSet(const Board& board)
    {
        for (Digit digit : DigitSet::all())
            m_places[digit] = board.placesFor(digit);
    }

    constexpr CellSet places(Digit digit) const { return m_places[digit]; }
    constexpr CellSet& places(Digit digit) { return m_places[digit]; }
    constexpr DigitSet digitsAt(Cell cell) const
    {
        DigitSet digits;
        for (Digit digit : DigitSet::all())
            if (m_places[digit].contains(cell))
                digits.insert(digit);
        return digits;
    }
    /// The cells that have any candidate.
    constexpr CellSet cells() const
    {
        CellSet cells;
        for (int digit = 0; digit < Digit::count; ++digit)
            cells |= m_places[Digit(digit)];
        return cells;
    }

    constexpr bool empty() const { return cells().empty(); }
    constexpr int size() const
    {
        int size = 0;
        for (int digit = 0; digit < Digit::count; ++digit)
            size += m_places[Digit(digit)].size();
        return size;
    }
    constexpr Candidate first() const { return *begin(); }

    constexpr bool contains(Candidate candidate) const
    {
        return m_places[candidate.digit].contains(candidate.cell);
    }
    constexpr bool contains(const CandidateSet& other) const { return (other - *this).empty(); }
    constexpr bool intersects(const CandidateSet& other) const { return !(*this & other).empty(); }

    constexpr void insert(Candidate candidate) { m_places[candidate.digit].insert(candidate.cell); }
    constexpr void insert(CellSet cells, DigitSet digits)
    {
        for (Digit digit : digits)
            m_places[digit] |= cells;
    }
    constexpr void erase(Candidate candidate) { m_places[candidate.digit].erase(candidate.cell); }

    constexpr Iterator begin() const { return {*this, 0}; }
    constexpr Iterator end() const { return {*this, Digit::count}; }

    constexpr CandidateSet& operator|=(const CandidateSet& other)
    {
        for (int digit = 0; digit < Digit::count; ++digit)
            m_places[Digit(digit)] |= other.m_places[Digit(digit)];
        return *this;
    }
    constexpr CandidateSet& operator&=(const CandidateSet& other)
    {
        for (int digit = 0; digit < Digit::count; ++digit)
            m_places[Digit(digit)] &= other.m_places[Digit(digit)];
        return *this;
    }
    constexpr CandidateSet& operator-=(const CandidateSet& other)
    {
        for (int digit = 0; digit < Digit::count; ++digit)
            m_places[Digit(digit)] -= other.m_places[Digit(digit)];
        return *this;
    }
    constexpr CandidateSet operator|(CandidateSet other) const { return other |= *this; }
    constexpr CandidateSet operator&(CandidateSet other) const { return other &= *this; }
    constexpr CandidateSet operator-(const CandidateSet& other) const
    {
        CandidateSet rest = *this;
        return rest -= other;
    }
    constexpr bool operator==(const CandidateSet&) const = default;

private:
    Table<Digit, CellSet> m_places;
};

/// What cannot be true together with `candidate`: the other digits of its cell, and its digit in
/// the cell's peers.
constexpr CandidateSet conflictsOf(Candidate candidate)
{
    CandidateSet conflicts({candidate.cell}, DigitSet::all());
    conflicts.places(candidate.digit) = peersOf(candidate.cell);
    return conflicts;
}

} // namespace crosshatch::internal
