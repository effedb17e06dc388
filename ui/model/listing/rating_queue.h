#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/jobs/job_queue.h"
#include "ui/model/listing/puzzle_summary.h"

namespace crosshatch::internal {

/// Rates the puzzles that a SummaryCache has found to have one solution. A rating
/// can take a million times as long as a verdict, so the rows in view have a thread of their own.
class RatingQueue : public QObject {
    Q_OBJECT

public:
    /// Fills in the ratings of `summaries`, which are by serial number.
    explicit RatingQueue(std::vector<PuzzleSummary>& summaries);

    void clear();
    /// It is not copied, as a collection that is shared must copy its order each time it grows.
    void follow(const Collection& collection) { m_collection = &collection; }
    /// Rates as far as verdicts are known.
    void goOn();
    void setPaused(bool paused);
    /// Rates these at once, paused or not, in place of those asked for before.
    void prefer(const std::vector<ItemId>& ids);

    /// How many items the pass has got through.
    int doneCount() const { return m_doneCount; }

signals:
    void advanced();

private:
    bool needsRating(int serial) const;
    void start(JobQueue& queue, const std::vector<ItemId>& ids, const std::function<void()>& then);

    std::vector<PuzzleSummary>& m_summaries;
    const Collection* m_collection = nullptr;
    int m_doneCount = 0;
    bool m_isRunning = false;
    bool m_paused = false;
    std::vector<ItemId> m_preferred;
    JobQueue m_pass;
    JobQueue m_urgent;
};

} // namespace crosshatch::internal
