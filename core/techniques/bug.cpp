#include "core/techniques/bug.h"

#include "core/techniques/deadly_pattern.h"
#include "core/techniques/pattern.h"

namespace crosshatch::internal {
namespace {

constexpr Difficulty bugPlusOneDifficulty = 56;
constexpr Difficulty widerBugDifficulty = 57;

bool isPlentifulAround(const Board& board, Candidate candidate)
{
    for (House house : housesOf(candidate.cell))
        if (board.placesFor(candidate.digit, house).size() <= 2)
            return false;
    return true;
}

std::optional<DeadlyPattern> graveOn(const Board& board)
{
    const CellSet roof = board.openCells() - bivalueCells(board);
    // A cell with no digits is drawn tinted, which shows that the argument is about them all.
    DeadlyPattern grave{Technique::BugPlusOne,
                        roof.hasOne() ? bugPlusOneDifficulty : widerBugDifficulty,
                        {Role::Base, {}, board.openCells() - roof, {}},
                        roof};
    for (Cell cell : roof) {
        DigitSet ordinary = board.candidates(cell);
        for (Digit digit : board.candidates(cell))
            if (isPlentifulAround(board, {cell, digit})) {
                grave.extras[digit].insert(cell);
                ordinary.erase(digit);
            }
        if (ordinary.size() != 2)
            return std::nullopt;
    }
    for (Digit digit : DigitSet::all())
        for (House house : HouseSet::all()) {
            const int places = (board.placesFor(digit, house) - grave.extras[digit]).size();
            if (places != (board.cellsHolding(digit).intersects(cellsOf(house)) ? 0 : 2))
                return std::nullopt;
        }
    return grave;
}

} // namespace

void findBugs(const Board& board, StepSink& found)
{
    if (const std::optional<DeadlyPattern> grave = graveOn(board))
        for (const auto add : {addLoneRoof, addSharedExtra, addLockedRoof, addExtrasInSubset})
            if (add(board, *grave, found) == Search::Stop)
                return;
}

} // namespace crosshatch::internal
