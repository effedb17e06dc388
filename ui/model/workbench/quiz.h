#pragma once

#include "ui/model/jobs/job_queue.h"
#include "ui/model/playback/playback.h"

namespace crosshatch::internal {

/// Judges the digits that a watcher types at the question of a single. They are answers, and change
/// neither the puzzle nor a game.
class Quiz : public QObject {
    Q_OBJECT

public:
    explicit Quiz(Playback& playback);

    /// Any single is accepted. Of any other digit, the player shows what is against it.
    void answer(Candidate typed);

private:
    /// Shows a digit that is placed already or a step of the path, if either rules `typed` out.
    bool replyIfBlocked(Candidate typed, const Scene& question);
    /// For a candidate that is still there, but no single.
    void replyIfOpen(Candidate typed, const Board& board);
    void reply(const QString& title, const Sentence& objection, Step evidence);

    Playback& m_playback;
    /// What is being asked, which stays above a reply.
    Sentence m_question;
    JobQueue m_refutationJob;
};

} // namespace crosshatch::internal
