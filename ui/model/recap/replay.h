#pragma once

#include "ui/model/playback/storyboard.h"
#include "ui/model/recap/attempt.h"

namespace crosshatch::internal {

/// The film of a game: a scene for each digit that came or went, in the user's own order.
class GameReplay {
    Q_DECLARE_TR_FUNCTIONS(GameReplay)

public:
    static SharedStoryboard of(const Attempt& attempt, const Grid& solution);

private:
    void addScene(const Attempt::Turn& turn, const Position& before, Cell cell, Digit truth);

    Walkthrough m_walk{.ending = Ending::Solved};
    std::vector<ReplayedMove> m_moves;
};

} // namespace crosshatch::internal
