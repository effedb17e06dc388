#include "core/techniques/intersections.h"

#include "core/techniques/pattern.h"

#include <array>

namespace crosshatch::internal {
namespace {

constexpr Difficulty pointingDifficulty = 26;
constexpr Difficulty claimingDifficulty = 28;

DigitSet inSeveral(DigitSet first, DigitSet second, DigitSet third)
{
    return (first & second) | (third & (first | second));
}

/// For each house, the digits that it has in only one crossing of a line and a box, and that the
/// other house of that crossing has elsewhere too.
Table<House, DigitSet> confinedDigits(const Board& board)
{
    // The digits of each crossing, by its line and by which third of the line it is.
    std::array<std::array<DigitSet, 3>, 18> crossings{};
#pragma GCC unroll 81
    for (int index = 0; index < Cell::count; ++index) {
        const Cell cell(index);
        crossings[cell.row()][cell.column() / 3] |= board.candidates(cell);
        crossings[9 + cell.column()][cell.row() / 3] |= board.candidates(cell);
    }
    Table<House, DigitSet> confined;
#pragma GCC unroll 6
    for (int first = 0; first < 18; first += 3)
#pragma GCC unroll 3
        for (int third = 0; third < 3; ++third) {
            const int box = first < 9 ? first + third : 3 * third + first / 3 - 3;
            const DigitSet inSeveralLines = inSeveral(
                crossings[first][third], crossings[first + 1][third], crossings[first + 2][third]);
            for (int line = first; line < first + 3; ++line) {
                const auto& thirds = crossings[line];
                const DigitSet inSeveralBoxes = inSeveral(thirds[0], thirds[1], thirds[2]);
                confined[House::box(box)] |= thirds[third] & (inSeveralBoxes - inSeveralLines);
                confined[House(line)] |= thirds[third] & (inSeveralLines - inSeveralBoxes);
            }
        }
    return confined;
}

void findConfinedDigits(const Board& board, HouseSet bases, Technique technique,
                        Difficulty difficulty, StepSink& found)
{
    const Table<House, DigitSet> confined = confinedDigits(board);
    HouseSet confining;
    for (House base : bases)
        confining |= HouseSet::fromBits(std::uint32_t{!confined[base].empty()} << base.index());
    for (House base : confining)
        for (Digit digit : confined[base]) {
            const CellSet places = board.placesFor(digit, base);
            if (!places.hasSeveral())
                continue;
            for (House cover : (housesOf(places.first()) & housesOf(places.last())) - base) {
                const CellSet covered = board.placesFor(digit, cover);
                if (!covered.contains(places) || covered == places)
                    continue;
                Step step{.technique = technique,
                          .difficulty = difficulty,
                          .removed = candidatesIn(board, covered - places, {digit}),
                          .marks = {{Role::Base, {base}, places, {digit}}, {Role::Cover, {cover}}}};
                if (found.add(std::move(step)) == Search::Stop)
                    return;
            }
        }
}

} // namespace

void findPointing(const Board& board, StepSink& found)
{
    findConfinedDigits(board, allBoxes, Technique::Pointing, pointingDifficulty, found);
}

void findClaiming(const Board& board, StepSink& found)
{
    findConfinedDigits(board, allLines, Technique::Claiming, claimingDifficulty, found);
}

} // namespace crosshatch::internal
