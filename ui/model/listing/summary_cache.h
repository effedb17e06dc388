#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/jobs/job_queue.h"
#include "ui/model/listing/puzzle_summary.h"

#include <QThread>

#include <deque>

namespace crosshatch::internal {

/// Works out the summaries of a collection's puzzles in the background. They are kept by item, so
/// moving a puzzle, or undoing an edit, costs no new work. Verdicts come first, and then each
/// `Measure` in turn.
class SummaryCache : public QObject {
    Q_OBJECT

public:
    /// Forgets everything, ready for another collection.
    void clear();
    /// Takes on the blocks that `collection` has gained.
    void catchUp(const Collection& collection);

    const PuzzleSummary& summaryOf(ItemId id) const { return m_summaries[id.serial()]; }
    /// Has this puzzle and its neighbours done next.
    void prefer(ItemId id);
    /// Rates these at once, paused or not, in place of those asked for before.
    void preferRatings(const std::vector<ItemId>& ids);

    /// They take long, so they are worked out only while they are wanted.
    void setWantsSeRatings(bool wants);
    bool wantsSeRatings() const { return m_measures.size() == m_passedCounts.size(); }
    /// For the measure that the list is sorted by.
    void putAfterLevels(Measure measure);

    bool hasAllVerdicts() const { return m_doneCount == m_summaries.size(); }
    /// The first that some puzzle may still lack. Nothing if all is done.
    std::optional<Measure> measureInHand() const;
    bool hasAllLevels() const { return measureInHand() != Measure::Level; }
    bool isComplete() const { return !measureInHand(); }
    /// Whether there is more to do than what is being done this moment.
    bool hasBacklog() const;
    /// Of the verdicts, or else of the measure in hand.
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

    using Task = std::pair<ItemId, Measure>;

    int passedCount(Measure measure) const { return m_passedCounts[static_cast<int>(measure)]; }
    void startBatches();
    void start(const Batch& batch);
    void record(const Batch& batch, const std::vector<PuzzleSummary>& summaries);
    void cancelPass();
    /// Rates as far as verdicts are known.
    void rateOn();
    void startRatings(JobQueue& queue, const std::vector<Task>& tasks,
                      const std::function<void()>& then);

    /// By serial number.
    std::vector<PuzzleSummary> m_summaries;
    std::size_t m_doneCount = 0;
    qsizetype m_blockCount = 0;
    std::deque<Batch> m_waiting;
    int m_runningCount = 0;
    bool m_paused = false;
    /// It is not copied, as a collection that is shared must copy its order each time it grows.
    const Collection* m_collection = nullptr;
    std::vector<Measure> m_measures{Measure::Level, Measure::Minutes};
    /// For each measure, how many items its pass has got through.
    std::array<int, 3> m_passedCounts{};
    std::optional<Measure> m_runningPass;
    std::vector<Task> m_preferred;

    JobQueue m_ratingPass;
    /// A rating can take a million times as long as a verdict, so the rows in view have a thread of
    /// their own.
    JobQueue m_urgentRatings;
    JobQueue m_verdicts{QThread::idealThreadCount()};
};

} // namespace crosshatch::internal
