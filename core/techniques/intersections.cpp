#include "core/techniques/intersections.h"

#include "core/techniques/pattern.h"

namespace crosshatch::internal {
namespace {

constexpr Difficulty pointingDifficulty = 26;
constexpr Difficulty claimingDifficulty = 28;

void findConfinedDigits(const Board& board, HouseSet bases, Technique technique,
                        Difficulty difficulty, StepSink& found)
{
    for (House base : bases)
        for (Digit digit : DigitSet::all()) {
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
