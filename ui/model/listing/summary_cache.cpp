#include "ui/model/listing/summary_cache.h"

#include "core/exact/batch.h"
#include "core/path/puzzle_outcome.h"
#include "core/rating/board_outcome.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Small enough that the rows in view, or a request to stop, never wait long.
constexpr int verdictBatchSize = BulkSolver::idealCount;
constexpr std::size_t ratingBatchSize = 128;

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

std::optional<Rating> ratingOf(const Position& puzzle, const std::stop_token& stop)
{
    if (!candidatesCount(puzzle))
        return rate(puzzle.clues, anyDifficulty, stop);
    const Board board = puzzleBoard(puzzle);
    Limits limits = outcomeOf(board).limits();
    limits.stop = stop;
    return rate(board, limits);
}

} // namespace

void SummaryCache::clear()
{
    m_verdicts.cancel();
    m_ratingPass.cancel();
    m_urgentRatings.cancel();
    m_preferred.clear();
    m_summaries.clear();
    m_waiting.clear();
    m_doneCount = 0;
    m_blockCount = 0;
    m_runningCount = m_ratedCount = 0;
    m_paused = m_isPassRunning = false;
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
    m_collection = &collection;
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
    const std::size_t done = isRating() ? m_ratedCount : m_doneCount;
    return isComplete() ? 100 : static_cast<int>(100 * done / m_summaries.size());
}

bool SummaryCache::hasBacklog() const
{
    // One edited puzzle is rated too soon to be worth a progress line.
    return !m_waiting.empty() || m_ratedCount + 1 < std::ssize(m_summaries);
}

void SummaryCache::setPaused(bool paused)
{
    m_paused = paused;
    m_ratingPass.cancel();
    m_isPassRunning = false;
    rateOn();
    startBatches();
    emit advanced();
}

void SummaryCache::startBatches()
{
    // One more than there are threads, so that none of them waits for the event loop.
    while (!m_paused && !m_waiting.empty() && m_runningCount <= m_verdicts.threadCount()) {
        start(m_waiting.front());
        m_waiting.pop_front();
    }
}

void SummaryCache::start(const Batch& batch)
{
    ++m_runningCount;
    m_verdicts.start([this, batch](const Job& job) {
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
    rateOn();
    startBatches();
    emit advanced();
}

void SummaryCache::preferRatings(const std::vector<ItemId>& ids)
{
    std::vector<ItemId> wanted;
    std::ranges::copy_if(ids, std::back_inserter(wanted),
                         [this](ItemId id) { return needsRating(id.serial()); });
    const auto isUnderWay = [this](ItemId id) { return std::ranges::count(m_preferred, id) > 0; };
    if (std::ranges::all_of(wanted, isUnderWay))
        return;
    m_preferred = wanted;
    m_urgentRatings.cancel();
    startRatings(m_urgentRatings, wanted, [] {});
}

bool SummaryCache::needsRating(int serial) const
{
    return m_summaries[serial].verdict == Verdict::Unique && !m_summaries[serial].isRated();
}

void SummaryCache::rateOn()
{
    if (m_isPassRunning || m_paused)
        return;
    std::vector<ItemId> batch;
    int end = m_ratedCount;
    for (; end < std::ssize(m_summaries) && m_summaries[end].verdict
           && batch.size() < ratingBatchSize;
         ++end)
        if (needsRating(end))
            batch.push_back(m_collection->idOf(end));
    if (batch.empty()) {
        m_ratedCount = end;
        return;
    }
    m_isPassRunning = true;
    startRatings(m_ratingPass, batch, [this, end] {
        m_ratedCount = end;
        m_isPassRunning = false;
        rateOn();
        emit advanced();
    });
}

void SummaryCache::startRatings(JobQueue& queue, const std::vector<ItemId>& ids,
                                const std::function<void()>& then)
{
    std::vector<std::pair<ItemId, Position>> puzzles;
    puzzles.reserve(ids.size());
    for (ItemId id : ids)
        puzzles.emplace_back(id, m_collection->item(id).position());
    queue.start([this, puzzles, then](const Job& job) {
        for (const auto& [id, puzzle] : puzzles) {
            const std::optional<Rating> rating = ratingOf(puzzle, job.stopToken());
            if (!rating)
                return;
            job.post([this, serial = id.serial(), rating] {
                m_summaries[serial].setRating(*rating);
                emit advanced();
            });
        }
        job.post(then);
    });
}

} // namespace crosshatch::internal
