#include "core/techniques/subsets.h"

#include "core/techniques/pattern.h"

#include <algorithm>
#include <array>

namespace crosshatch::internal {
namespace {

struct SubsetKind {
    Technique technique;
    Difficulty difficulty;
};

/// By size, from two.
constexpr auto nakedSubsets = std::to_array<SubsetKind>(
    {{Technique::NakedPair, 30}, {Technique::NakedTriple, 36}, {Technique::NakedQuad, 50}});
constexpr auto hiddenSubsets = std::to_array<SubsetKind>(
    {{Technique::HiddenPair, 34}, {Technique::HiddenTriple, 40}, {Technique::HiddenQuad, 54}});

/// Cells that share a line and a box clear both in one step, which is reported for the line.
Search addNakedSubset(const Board& board, SubsetKind kind, House house, CellSet cells,
                      DigitSet digits, StepSink& found)
{
    const HouseSet shared = commonHouses(cells);
    if (shared.first() != house)
        return Search::Continue;
    const CellSet victims = (placesForAny(board, digits) & cellsOf(shared)) - cells;
    if (victims.empty())
        return Search::Continue;

    HouseSet cleared = shared;
    for (House one : shared)
        if (cellsOf(one).contains(victims))
            cleared = {one};
    return found.add({.technique = kind.technique,
                      .difficulty = kind.difficulty,
                      .removed = candidatesIn(board, victims, digits),
                      .marks = {{Role::Base, {}, cells, digits}, {Role::Cover, cleared}}});
}

using HouseCandidates = std::array<DigitSet, Place::count>;

/// The digits that have a place in the house, and those that have from two to `most`.
std::pair<DigitSet, DigitSet> scarceDigits(const HouseCandidates& house, int most)
{
    // Sixteen bits for each n from 1 to 4: the digits with more than n places.
    std::uint64_t moreThan = 0;
    DigitSet present;
#pragma GCC unroll 9
    for (DigitSet digits : house) {
        moreThan |= (moreThan << 16 | present.bits()) & digits.bits() * 0x0001000100010001ULL;
        present |= digits;
    }
    return {present, DigitSet::fromBits(
                         static_cast<std::uint16_t>(moreThan & ~(moreThan >> 16 * (most - 1))))};
}

Table<Digit, PlaceSet> placesByDigit(const HouseCandidates& house)
{
    // Spreads a cell's nine bits so that each lands in a word of its own, four words to an integer.
    const auto spread = [](std::uint64_t bits) {
        return (bits & 15) * 0x0000200040008001 & 0x0001000100010001;
    };
    std::array<std::uint64_t, 3> words{};
#pragma GCC unroll 9
    for (int place = 0; place < Place::count; ++place) {
        words[0] |= spread(house[place].bits()) << place;
        words[1] |= spread(house[place].bits() >> 4) << place;
        words[2] |= spread(house[place].bits() >> 8) << place;
    }
    Table<Digit, PlaceSet> places;
#pragma GCC unroll 9
    for (int digit = 0; digit < Digit::count; ++digit)
        places[Digit(digit)] =
            PlaceSet::fromBits(static_cast<std::uint16_t>(words[digit / 4] >> 16 * (digit % 4)));
    return places;
}

} // namespace

void findNakedSubsets(const Board& board, int size, StepSink& found)
{
    const SubsetKind kind = nakedSubsets[size - 2];
    Table<Cell, DigitSet> candidates;
    CellSet small;
    for (Cell cell : board.openCells()) {
        candidates[cell] = board.candidates(cell);
        const bool isSmall = candidates[cell].hasSeveral() && candidates[cell].size() <= size;
        small |= CellSet::fromBits(Bits128{isSmall} << cell.index());
    }
    for (House house : found.housesToSearch()) {
        const auto add = [&](CellSet cells, DigitSet digits) {
            return digits.size() == size ? addNakedSubset(board, kind, house, cells, digits, found)
                                         : Search::Continue;
        };
        if (forEachTightChoice(small & cellsOf(house), candidates, size, size, add) == Search::Stop)
            return;
    }
}

void findHiddenSubsets(const Board& board, int size, StepSink& found)
{
    const SubsetKind kind = hiddenSubsets[size - 2];
    for (House house : found.housesToSearch()) {
        const std::array<Cell, Place::count>& cells = geometryTables.cellLists[house];
        std::array<DigitSet, Place::count> candidates;
        std::ranges::transform(cells, candidates.begin(),
                               [&board](Cell cell) { return board.candidates(cell); });
        const auto [present, scarce] = scarceDigits(candidates, size);
        if (scarce.size() < size || present.size() <= size)
            continue;
        const Table<Digit, PlaceSet> places = placesByDigit(candidates);
        const auto add = [&](DigitSet digits, PlaceSet reached) {
            CellSet members;
            DigitSet others;
            for (Place place : reached) {
                members.insert(cells[place.index()]);
                others |= candidates[place.index()] - digits;
            }
            if (others.empty() || reached.size() != size)
                return Search::Continue;
            return found.add({.technique = kind.technique,
                              .difficulty = kind.difficulty,
                              .removed = candidatesIn(board, members, others),
                              .marks = {{Role::Base, {house}, members, digits}}});
        };
        if (forEachTightChoice(scarce, places, size, size, add) == Search::Stop)
            return;
    }
}

} // namespace crosshatch::internal
