#include "core/path/puzzle_outcome.h"

#include "core/rating/board_outcome.h"

namespace crosshatch::internal {

bool candidatesCount(const Position& position)
{
    return position.notes != Position().notes
           && solveExactly(position.clues).verdict == Verdict::Multiple;
}

Board puzzleBoard(const Position& position)
{
    return candidatesCount(position)
               ? Board(Position{.clues = position.clues, .notes = position.notes})
               : Board(position.clues);
}

Outcome puzzleOutcome(const Position& position)
{
    return outcomeOf(puzzleBoard(position)).outcome;
}

} // namespace crosshatch::internal
