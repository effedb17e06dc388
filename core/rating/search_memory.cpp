#include "core/rating/search_memory.h"

#include "core/techniques/hopeless_places.h"

#include <algorithm>
#include <utility>

namespace crosshatch::internal {

namespace {

std::size_t indexOfRung(const Rung& rung)
{
    return &rung - ladder().data();
}

} // namespace

SearchMemory::SearchMemory(const Board& board, bool hasSolution)
    : m_board(board)
    , m_hasSolution(hasSolution)
{
    m_vain.reserve(ladder().size());
}

HouseSet SearchMemory::housesFor(const Rung& rung, Difficulty ceiling) const
{
    const VainSearch* vain = vainSearchOf(rung, ceiling);
    if (vain == nullptr)
        return HouseSet::all();
    return housesMetBy((vain->candidates - CandidateSet(m_board)).cells());
}

DigitSet SearchMemory::digitsFor(const Rung& rung, Difficulty ceiling)
{
    const VainSearch* vain = vainSearchOf(rung, ceiling);
    // An X-Wing is sought sooner than a digit is checked.
    const bool isCostly = rung.technique != Technique::XWing;
    DigitSet digits;
    for (Digit digit : DigitSet::all()) {
        const CellSet places = m_board.placesFor(digit);
        if (places.empty() || (vain != nullptr && vain->candidates.places(digit) == places))
            continue;
        digits.insert(digit);
        if (isCostly && std::exchange(m_checked.places(digit), places) != places)
            m_withHopeless = !m_hasSolution || !hopelessPlaces(m_board, digit).empty()
                                 ? m_withHopeless | digit
                                 : m_withHopeless - digit;
    }
    return isCostly ? digits & m_withHopeless : digits;
}

void SearchMemory::noteNothingFound(const Rung& rung, Difficulty ceiling)
{
    m_vain.resize(std::max(m_vain.size(), indexOfRung(rung) + 1));
    m_vain[indexOfRung(rung)] = {CandidateSet(m_board), ceiling};
}

const SearchMemory::VainSearch* SearchMemory::vainSearchOf(const Rung& rung,
                                                           Difficulty ceiling) const
{
    const std::size_t index = indexOfRung(rung);
    return index < m_vain.size() && m_vain[index].ceiling >= ceiling ? &m_vain[index] : nullptr;
}

} // namespace crosshatch::internal
