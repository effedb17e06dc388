#include "ui/model/game/game_snapshot.h"

#include "core/path/puzzle_outcome.h"

namespace crosshatch::internal {

void GameSnapshot::addForBareClues(const Position& game)
{
    m_byClues.emplace(PackedGrid::of(game.clues), Game{game, {game.clues}});
}

const GameSnapshot::Game* GameSnapshot::find(const ItemView& puzzle) const
{
    if (const auto own = m_byPuzzle.find(puzzle.id()); own != m_byPuzzle.end())
        return &own->second;
    const auto latest = m_byClues.find(puzzle.clues());
    return latest == m_byClues.end() || puzzle.hasGame() ? nullptr : &latest->second;
}

Position GameSnapshot::positionOf(const ItemView& puzzle) const
{
    const Game* game = find(puzzle);
    return game ? game->position : puzzle.position();
}

Position GameSnapshot::originOf(const ItemView& puzzle) const
{
    const Game* game = find(puzzle);
    return game ? game->origin : puzzle.position();
}

void GameSnapshot::leaveOut(const ItemView& puzzle, GamesLeftOut& leftOut) const
{
    if (const Game* game = find(puzzle)) {
        leftOut.fromStore = leftOut.fromStore || progressOf(game->position) == Progress::Started;
    } else if (puzzle.hasGame()) {
        leftOut.fromDocument = true;
        leftOut.fromPuzzle = leftOut.fromPuzzle || candidatesCount(puzzle.position());
    }
}

std::vector<GameSnapshot::Placed> GameSnapshot::placedIn(const Collection& collection) const
{
    std::vector<Placed> placed;
    const bool isEmpty = m_byPuzzle.empty() && m_byClues.empty();
    for (int index = 0; index < collection.puzzleCount() && !isEmpty; ++index)
        if (const ItemView puzzle = collection.puzzle(index); const Game* game = find(puzzle))
            placed.push_back({index, puzzle, *game});
    return placed;
}

} // namespace crosshatch::internal
