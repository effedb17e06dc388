#include "ui/model/game/game_link.h"

namespace crosshatch::internal {

void Correction::hide(const Position& played, const Grid& clues)
{
    for (Cell cell : clues.filledCells() - played.clues.filledCells()) {
        hidden.clues.set(cell, clues[cell]);
        hidden.entries.set(cell, played.entries[cell]);
        hidden.notes[cell] = played.notes[cell];
    }
}

GameState Correction::carry(const GameState& played, const Position& origin) const
{
    GameState state = withClues(played, origin.clues);
    for (Cell cell : played.position.clues.filledCells() - origin.clues.filledCells()) {
        const Position& source = hidden.clues[cell] ? hidden : origin;
        state.position.entries.set(cell, source.entries[cell]);
        state.position.notes[cell] = source.notes[cell];
    }
    return state;
}

} // namespace crosshatch::internal
