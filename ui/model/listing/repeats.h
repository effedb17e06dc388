#pragma once

#include "ui/model/game/game_snapshot.h"

#include <functional>
#include <stop_token>

namespace crosshatch::internal {

struct Repeats {
    PuzzleIndices indices;
    /// How many of them are relabelled or rearranged, rather than equal.
    int disguised = 0;
    /// Those of them that have a title or comment which the copy that stays has not.
    std::set<int> withOwnComment;
    /// Whether any puzzle has a game, entries or pencil marks, which can keep its copies apart.
    bool hasMetGames = false;
};

/// Of puzzles that have the same canonical form, all but one: the one that has been played, or else
/// the first with a title or comment, or else the first. Two both stay if they have different
/// games, or if one has the game and the other the title. One that came with entries or pencil
/// marks repeats only a puzzle that is equal in every way.
Repeats findRepeats(
    const Collection& collection, const GameSnapshot& games, const std::stop_token& stop,
    const std::function<void(int percent)>& report = [](int /*percent*/) {});

} // namespace crosshatch::internal
