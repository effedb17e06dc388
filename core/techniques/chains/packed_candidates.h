#pragma once

#include "core/board/values.h"

#include <functional>
#include <vector>

namespace crosshatch::internal {

/// A CandidateSet for the inner loops of the chain search: two thirds of the size, and in plain
/// words, so that a union is six vector instructions.
class PackedCandidates {
public:
    PackedCandidates() = default;
    PackedCandidates(CellSet cells, Digit digit) { insert(cells, digit); }
    explicit PackedCandidates(Candidate candidate) { insert(candidate); }

    CellSet placesFor(Digit digit) const
    {
        const std::uint64_t tail = (m_words[tailWord(digit)] >> tailShift(digit)) & tailMask;
        return CellSet::fromBits(Bits128{tail} << 64 | m_words[digit.index()]);
    }
    bool empty() const
    {
        std::uint64_t any = 0;
#pragma GCC unroll 12
        for (std::uint64_t word : m_words)
            any |= word;
        return any == 0;
    }
    bool contains(Candidate candidate) const
    {
        return placesFor(candidate.digit).contains(candidate.cell);
    }
    bool contains(const PackedCandidates& other) const
    {
        return (other - *this).empty();
    }

    /// The first cell of the lowest digit.
    Candidate first() const
    {
        assert(!empty());
        Digit digit;
        while (placesFor(digit).empty())
            digit = Digit(digit.index() + 1);
        return {placesFor(digit).first(), digit};
    }
    /// Ordered by digit, then by cell.
    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        for (Digit digit : DigitSet::all())
            for (Cell cell : placesFor(digit))
                visit(Candidate{cell, digit});
    }
    std::vector<Candidate> toVector() const
    {
        std::vector<Candidate> members;
        forEach([&members](Candidate member) { members.push_back(member); });
        return members;
    }

    void insert(CellSet cells, Digit digit)
    {
        m_words[digit.index()] |= static_cast<std::uint64_t>(cells.bits());
        m_words[tailWord(digit)] |= static_cast<std::uint64_t>(cells.bits() >> 64)
                                    << tailShift(digit);
    }
    void insert(Candidate candidate)
    {
        insert({candidate.cell}, candidate.digit);
    }

    PackedCandidates operator|(const PackedCandidates& other) const
    {
        return with(other, std::bit_or());
    }
    PackedCandidates operator&(const PackedCandidates& other) const
    {
        return with(other, std::bit_and());
    }
    PackedCandidates operator-(const PackedCandidates& other) const
    {
        return with(other, [](std::uint64_t own, std::uint64_t others) { return own & ~others; });
    }
    PackedCandidates& operator|=(const PackedCandidates& other)
    {
        return *this = *this | other;
    }
    PackedCandidates& operator&=(const PackedCandidates& other)
    {
        return *this = *this & other;
    }
    PackedCandidates& operator-=(const PackedCandidates& other)
    {
        return *this = *this - other;
    }
    bool operator==(const PackedCandidates&) const = default;

private:
    // A digit's first 64 cells fill a word. Its last 17, the tail, share one with two others.
    static constexpr int wordCount = 12;
    static constexpr int tailBits = Cell::count - 64;
    static constexpr std::uint64_t tailMask = (1 << tailBits) - 1;

    static int tailWord(Digit digit)
    {
        return Digit::count + digit.index() / 3;
    }
    static int tailShift(Digit digit)
    {
        return digit.index() % 3 * tailBits;
    }

    template <typename Operation>
    PackedCandidates with(const PackedCandidates& other, Operation operation) const
    {
        PackedCandidates result;
#pragma GCC unroll 12
        for (int word = 0; word < wordCount; ++word)
            result.m_words[word] = operation(m_words[word], other.m_words[word]);
        return result;
    }

    alignas(16) std::array<std::uint64_t, wordCount> m_words{};
};

} // namespace crosshatch::internal
