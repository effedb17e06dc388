#pragma once

#include "ui/model/game/game.h"
#include "ui/model/jobs/job_queue.h"
#include "ui/model/playback/storyboard.h"
#include "ui/model/recap/recap.h"

namespace crosshatch::internal {

/// Works out the recap and the replay of a finished game, in the background.
class Recapper : public QObject {
    Q_OBJECT

public:
    explicit Recapper(Game& game)
        : m_game(game)
    {
    }

    /// Takes in the game as it now stands.
    void follow(const Grid& solution);
    /// Null while the game is unfinished, and until the work is done.
    const std::shared_ptr<const Recap>& recap() const { return m_recap; }
    /// Null unless the recap has digits.
    const SharedStoryboard& replay() const { return m_replay; }

signals:
    void finished();
    /// It comes once for a game, however often that is opened.
    void overlooked(const crosshatch::internal::Lesson& lesson);

private:
    void report();

    Game& m_game;
    /// What the recap is of.
    std::optional<GameState> m_state;
    std::shared_ptr<const Recap> m_recap;
    SharedStoryboard m_replay;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
