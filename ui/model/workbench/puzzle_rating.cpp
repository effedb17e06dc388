#include "ui/model/workbench/puzzle_rating.h"

namespace crosshatch::internal {

void PuzzleRating::follow(const Grid& clues, bool isSound)
{
    if (std::exchange(m_clues, clues) == clues)
        return;
    m_rating.reset();
    m_jobs.cancel();
    if (!isSound)
        return;
    m_jobs.start([this, clues](const Job& job) {
        job.post([this, rating = rate(clues, anyDifficulty, job.stopToken())] {
            m_rating = rating;
            emit found();
        });
    });
}

} // namespace crosshatch::internal
