#include "ui/model/listing/summary_cache.h"

#include "core/exact/batch.h"
#include "core/path/puzzle_outcome.h"

#include <QThread>

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Small enough that the rows in view, or a request to stop, never wait long.
constexpr int verdictBatchSize = BulkSolver::idealCount;

/// The clue count and verdict of each item. One that is no puzzle counts as having no solution.
std::vector<PuzzleSummary> summariesOf(const Block& block, int offset, int count)
{
    std::vector<Grid> puzzles;
    for (const Block::Item& item : std::span(block.items).subspan(offset, count))
        if (item.kind == ItemKind::Puzzle)
            puzzles.push_back(block.clues[item.detail].unpacked());
    const std::vector<Verdict> verdicts = judgeBatch(PuzzleRows::of(puzzles));

    std::vector<PuzzleSummary> summaries(count, {.verdict = Verdict::None});
    auto verdict = verdicts.begin();
    for (int index = 0; index < count; ++index) {
        if (block.items[offset + index].kind != ItemKind::Puzzle)
            continue;
        const ItemView puzzle(block, offset + index);
        PuzzleSummary& summary = summaries[index];
        summary = {static_cast<std::uint8_t>(puzzle.clues().clueCount()), *verdict++};
        summary.restsOnCandidates = summary.verdict == Verdict::Multiple && puzzle.hasGame()
                                    && candidatesCount(puzzle.position());
        if (summary.restsOnCandidates)
            summary.verdict = puzzleOutcome(puzzle.position()).verdict;
    }
    return summaries;
}

} // namespace

SummaryCache::SummaryCache()
    : m_jobs(QThread::idealThreadCount())
{
    connect(&m_ratings, &RatingQueue::advanced, this, &SummaryCache::advanced);
}

void SummaryCache::clear()
{
    m_jobs.cancel();
    m_ratings.clear();
    m_summaries.clear();
    m_waiting.clear();
    m_doneCount = 0;
    m_blockCount = 0;
    m_runningCount = 0;
    m_paused = false;
}

void SummaryCache::catchUp(const Collection& collection)
{
    for (; m_blockCount < collection.blocks().size(); ++m_blockCount) {
        const auto& [firstSerial, block, firstId] = collection.blocks()[m_blockCount];
        for (const Block::Item& item : block->items) {
            const bool isPuzzle = item.kind == ItemKind::Puzzle;
            m_summaries.push_back(
                {static_cast<std::uint8_t>(isPuzzle ? block->clues[item.detail].clueCount() : 0)});
        }
        const int size = static_cast<int>(block->items.size());
        if (size == 1) {
            start({block, 0, 1, firstSerial});
            continue;
        }
        for (int offset = 0; offset < size; offset += verdictBatchSize)
            m_waiting.push_back(
                {block, offset, std::min(verdictBatchSize, size - offset), firstSerial + offset});
    }
    m_ratings.follow(collection);
    startBatches();
}

void SummaryCache::prefer(ItemId id)
{
    if (summaryOf(id).verdict)
        return;
    const auto found = std::ranges::find_if(m_waiting, [id](const Batch& batch) {
        return id.serial() >= batch.firstSerial && id.serial() < batch.firstSerial + batch.count;
    });
    if (found != m_waiting.end())
        std::rotate(m_waiting.begin(), found, found + 1);
}

int SummaryCache::percentDone() const
{
    const std::size_t done = isRating() ? m_ratings.doneCount() : m_doneCount;
    return isComplete() ? 100 : static_cast<int>(100 * done / m_summaries.size());
}

bool SummaryCache::hasBacklog() const
{
    // One edited puzzle is rated too soon to be worth a progress line.
    return !m_waiting.empty() || m_ratings.doneCount() + 1 < std::ssize(m_summaries);
}

void SummaryCache::setPaused(bool paused)
{
    m_paused = paused;
    m_ratings.setPaused(paused);
    startBatches();
    emit advanced();
}

void SummaryCache::startBatches()
{
    // One more than there are threads, so that none of them waits for the event loop.
    while (!m_paused && !m_waiting.empty() && m_runningCount <= m_jobs.threadCount()) {
        start(m_waiting.front());
        m_waiting.pop_front();
    }
}

void SummaryCache::start(const Batch& batch)
{
    ++m_runningCount;
    m_jobs.start([this, batch](const Job& job) {
        job.post([this, batch, summaries = summariesOf(*batch.block, batch.offset, batch.count)] {
            record(batch, summaries);
        });
    });
}

void SummaryCache::record(const Batch& batch, const std::vector<PuzzleSummary>& summaries)
{
    std::ranges::copy(summaries, m_summaries.begin() + batch.firstSerial);
    m_doneCount += batch.count;
    --m_runningCount;
    m_ratings.goOn();
    startBatches();
    emit advanced();
}

} // namespace crosshatch::internal
