#include "ui/model/workbench/puzzle_rating.h"

#include "core/rating/typical_time.h"

namespace crosshatch::internal {

void PuzzleRating::follow(const Board& puzzle, const BoardOutcome& outcome)
{
    if (std::exchange(m_puzzle, puzzle) == puzzle)
        return;
    m_rating.reset();
    m_jobs.cancel();
    if (outcome.outcome.verdict != Verdict::Unique)
        return;
    m_jobs.start([this, puzzle, outcome](const Job& job) {
        Limits limits = outcome.limits();
        limits.stop = job.stopToken();
        job.post(
            [this, rating = rate(puzzle, limits), seconds = typicalSeconds(puzzle, limits.stop)] {
                m_rating = rating;
                m_seconds = seconds.value_or(0);
                emit found();
            });
    });
}

} // namespace crosshatch::internal
