#include "core/rating/quick_singles.h"

#include "core/board/lone_places.h"
#include "core/techniques/singles.h"

#include <utility>

namespace crosshatch::internal {
namespace {

/// The cells where `digit` is a single no harder than `ceiling`, short of naked ones.
CellSet hiddenSinglesWithin(const Board& board, Digit digit, Difficulty ceiling)
{
    const LonePlaces lone(board.placesFor(digit));
    if (ceiling >= lineSingleDifficulty)
        return lone.inHouses();
    CellSet cells = LonePlaces(board.openCells()).inHouses() & board.placesFor(digit);
    return ceiling >= boxSingleDifficulty ? cells | lone.inBoxes() : cells;
}

} // namespace

void placeSinglesWithin(Board& board, Difficulty ceiling)
{
    // A digit whose places are as they were when it last had no hidden single still has none.
    CandidateSet barren;
    for (CellSet open; ceiling >= lastCellDifficulty && open != board.openCells();) {
        open = board.openCells();
        const CellSet naked =
            ceiling >= nakedSingleDifficulty ? tallyOfCells(CandidateSet(board)).lone() : CellSet();
        for (Digit digit : DigitSet::all()) {
            const CellSet places = board.placesFor(digit);
            CellSet singles = naked & places;
            if (!places.empty()
                && (ceiling < lineSingleDifficulty
                    || std::exchange(barren.places(digit), places) != places))
                singles |= hiddenSinglesWithin(board, digit, ceiling);
            for (Cell cell : singles)
                if (board.has({cell, digit}))
                    board.place({cell, digit});
        }
    }
}

std::optional<Grid> finishBySingles(const Grid& puzzle)
{
    Board board(puzzle);
    placeSinglesWithin(board, anyDifficulty);
    if (!board.isFull() || !puzzle.clashes().empty())
        return std::nullopt;
    return board.grid();
}

} // namespace crosshatch::internal
