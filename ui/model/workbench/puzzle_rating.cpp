#include "ui/model/workbench/puzzle_rating.h"

#include "core/exact/solver.h"

namespace crosshatch::internal {

void PuzzleRating::follow(const Grid& clues)
{
    if (std::exchange(m_clues, clues) == clues)
        return;
    m_rating.reset();
    m_jobs.cancel();
    m_jobs.start([this, clues](const Job& job) {
        if (solveExactly(clues).verdict != Verdict::Unique)
            return;
        job.post([this, rating = rate(clues, anyDifficulty, job.stopToken())] {
            m_rating = rating;
            emit found();
        });
    });
}

} // namespace crosshatch::internal
