#pragma once

#include "ui/model/listing/rating_queue.h"

#include <deque>

namespace crosshatch::internal {

/// Works out the summaries of a collection's puzzles in the background. They are kept by item, so
/// moving a puzzle, or undoing an edit, costs no new work.
class SummaryCache : public QObject {
    Q_OBJECT

public:
    SummaryCache();

    /// Forgets everything, ready for another collection.
    void clear();
    /// Takes on the blocks that `collection` has gained.
    void catchUp(const Collection& collection);

    const PuzzleSummary& summaryOf(ItemId id) const { return m_summaries[id.serial()]; }
    /// Has this puzzle and its neighbours done next.
    void prefer(ItemId id);
    void preferRatings(const std::vector<ItemId>& ids) { m_ratings.prefer(ids); }

    /// Whether every verdict is in, so that only ratings are left.
    bool isRating() const { return m_doneCount == m_summaries.size(); }
    bool isComplete() const { return m_ratings.doneCount() == std::ssize(m_summaries); }
    /// Whether there is more to do than what is being done this moment.
    bool hasBacklog() const;
    int percentDone() const;
    bool isPaused() const { return m_paused; }
    /// A puzzle that the user edits is looked at even so.
    void setPaused(bool paused);

signals:
    /// There are new verdicts or ratings, or the work was paused or resumed.
    void advanced();

private:
    /// Consecutive items of a block.
    struct Batch {
        SharedBlock block;
        int offset;
        int count;
        int firstSerial;
    };

    void startBatches();
    void start(const Batch& batch);
    void record(const Batch& batch, const std::vector<PuzzleSummary>& summaries);

    /// By serial number.
    std::vector<PuzzleSummary> m_summaries;
    std::size_t m_doneCount = 0;
    qsizetype m_blockCount = 0;
    std::deque<Batch> m_waiting;
    int m_runningCount = 0;
    bool m_paused = false;
    RatingQueue m_ratings{m_summaries};
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
