#pragma once

#include "core/rating/board_outcome.h"
#include "core/rating/rating.h"
#include "ui/model/jobs/job_queue.h"

namespace crosshatch::internal {

/// The rating and typical time of one puzzle, worked out in the background.
class PuzzleRating : public QObject {
    Q_OBJECT

public:
    void follow(const Board& puzzle, const BoardOutcome& outcome);

    /// Nothing while it is being worked out, or without exactly one solution.
    const std::optional<Rating>& rating() const { return m_rating; }
    /// Known once the rating is.
    int seconds() const { return m_seconds; }

signals:
    void found();

private:
    Board m_puzzle;
    std::optional<Rating> m_rating;
    int m_seconds = 0;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
