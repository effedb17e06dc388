#include "core/generate/padding.h"

#include "core/board/lone_places.h"

namespace crosshatch::internal {
namespace {

CellSet leftByCrossHatching(const Grid& puzzle)
{
    Board board(puzzle);
    for (CellSet open; open != board.openCells();) {
        open = board.openCells();
        for (Digit digit : DigitSet::all())
            for (Cell cell : LonePlaces(board.placesFor(digit)).inBoxes())
                board.place({cell, digit});
    }
    return board.openCells();
}

/// By how many minutes the puzzle takes longer than the recipe asks. It may be negative.
int minutesTooLong(const Grid& puzzle, const Recipe& recipe)
{
    if (!recipe.minutes)
        return 0;
    return wholeMinutes(typicalSeconds(Board(puzzle)).value()) - *recipe.minutes;
}

bool isStillHardEnough(const Grid& puzzle, const Recipe& recipe, const std::stop_token& stop)
{
    if (!recipe.technique && recipe.level.value_or(Level::Easy) == Level::Easy)
        return true;
    const std::optional<Rating> rating = rate(puzzle, anyDifficulty, stop);
    return rating && recipe.accepts(*rating);
}

} // namespace

std::optional<Grid> withEnoughClues(const Grid& puzzle, const Recipe& recipe, Random& random,
                                    const std::stop_token& stop)
{
    Draft draft(recipe.symmetry, puzzle);
    if (recipe.isGentle())
        for (CellSet left; !(left = leftByCrossHatching(draft.puzzle())).empty();)
            draft.reveal(random.memberOf(left));

    CellSet untried = CellSet::all();
    int tooLong = minutesTooLong(draft.puzzle(), recipe);
    if (tooLong < 0)
        return std::nullopt;
    while (tooLong > 0 || draft.puzzle().filledCells().size() < recipe.fewestClues) {
        untried -= draft.puzzle().filledCells();
        if (untried.empty() || stop.stop_requested())
            return std::nullopt;
        Draft fuller = draft;
        fuller.reveal(random.memberOf(untried));
        untried -= fuller.puzzle().filledCells();
        if (!isStillHardEnough(fuller.puzzle(), recipe, stop))
            continue;
        if (const int left = minutesTooLong(fuller.puzzle(), recipe); left >= 0) {
            draft = fuller;
            tooLong = left;
        }
    }
    return draft.puzzle();
}

} // namespace crosshatch::internal
