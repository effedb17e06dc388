#include "ui/model/recap/recapper.h"

#include "ui/model/recap/replay.h"

namespace crosshatch::internal {

void Recapper::follow(const Grid& solution)
{
    if (m_state == m_game.state())
        return;
    m_jobs.cancel();
    m_state.reset();
    m_recap.reset();
    m_replay.reset();
    if (m_game.progress() != Progress::Finished)
        return;
    m_state = m_game.state();
    m_jobs.start([this, game = *m_state, solution](const Job& job) {
        const auto recap =
            std::make_shared<const Recap>(Recap::of(game, solution, job.stopToken()));
        job.post([this, recap,
                  replay = recap->hasDigits ? GameReplay::of(recap->attempt, solution) : nullptr] {
            m_recap = recap;
            m_replay = replay;
            report();
            emit finished();
        });
    });
}

void Recapper::report()
{
    // The user has gone on to another puzzle. Coming back has this one worked out again.
    if (m_state != m_game.state())
        return m_state.reset();
    if (m_recap->overlooked.empty() || m_recap->attempt.wasReported)
        return;
    m_game.recordEvent(GameEvent::Kind::Reported);
    m_state = m_game.state();
    for (const Lesson* lesson : m_recap->overlooked)
        emit overlooked(*lesson);
}

} // namespace crosshatch::internal
