#include "ui/model/files/stored_games.h"

#include "ui/model/game/progress_store.h"

namespace crosshatch::internal {

StoredGames::StoredGames(const std::vector<Position>& games)
{
    for (const Position& game : games)
        m_games.emplace(PackedGrid::of(game.clues), game);
}

Position StoredGames::positionOf(const ItemView& puzzle) const
{
    const auto found = m_games.find(puzzle.clues());
    return found == m_games.end() ? puzzle.position() : found->second;
}

void StoredGames::leaveOut(const ItemView& puzzle, GamesLeftOut& leftOut) const
{
    const auto found = m_games.find(puzzle.clues());
    if (found == m_games.end())
        leftOut.fromDocument = leftOut.fromDocument || puzzle.hasGame();
    else if (progressOf(found->second) == Progress::Started)
        leftOut.fromStore = true;
}

} // namespace crosshatch::internal
