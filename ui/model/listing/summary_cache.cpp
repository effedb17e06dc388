#include "ui/model/listing/summary_cache.h"

#include "core/exact/batch.h"
#include "core/path/puzzle_outcome.h"
#include "core/rating/board_outcome.h"
#include "core/rating/typical_time.h"
#include "core/se/se_rating.h"

#include <QDeadlineTimer>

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

/// Enters one measure in a summary.
using SummaryUpdate = std::function<void(PuzzleSummary&)>;

/// Null if stopped.
SummaryUpdate measured(const Position& puzzle, Measure measure, const std::stop_token& stop)
{
    const Board board = puzzleBoard(puzzle);
    if (measure == Measure::Level) {
        Limits limits = candidatesCount(puzzle) ? outcomeOf(board).limits() : Limits();
        limits.stop = stop;
        if (const std::optional<Rating> rating = rate(board, limits))
            return [level = rating->level, hardest = rating->hardest](PuzzleSummary& summary) {
                summary.isRated = true;
                summary.level = level;
                summary.hardest = hardest;
            };
    } else if (measure == Measure::Minutes) {
        if (const std::optional<int> seconds = typicalSeconds(board, stop))
            return [seconds](PuzzleSummary& summary) {
                summary.minutes =
                    static_cast<std::uint8_t>(*seconds == 0 ? 0 : wholeMinutes(*seconds));
            };
    } else if (const std::optional<Difficulty> rating = seRating(board, stop)) {
        return [rating](PuzzleSummary& summary) {
            summary.seRating = static_cast<std::uint8_t>(*rating);
        };
    }
    return nullptr;
}

} // namespace

void SummaryCache::clear()
{
    m_verdicts.cancel();
    cancelPass();
    m_urgentRatings.cancel();
    m_preferred.clear();
    m_summaries.clear();
    m_waiting.clear();
    m_doneCount = 0;
    m_blockCount = 0;
    m_runningCount = 0;
    m_passedCounts = {};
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

void SummaryCache::setWantsSeRatings(bool wants)
{
    std::erase(m_measures, Measure::SeRating);
    if (wants)
        m_measures.push_back(Measure::SeRating);
    m_urgentRatings.cancel();
    m_preferred.clear();
    rateOn();
    emit advanced();
}

void SummaryCache::putAfterLevels(Measure measure)
{
    if (m_measures.back() != measure)
        return;
    std::swap(m_measures[1], m_measures.back());
    rateOn();
}

std::optional<Measure> SummaryCache::measureInHand() const
{
    for (Measure measure : m_measures)
        if (passedCount(measure) < std::ssize(m_summaries))
            return measure;
    return std::nullopt;
}

int SummaryCache::percentDone() const
{
    if (isComplete())
        return 100;
    const std::size_t done = hasAllVerdicts() ? passedCount(*measureInHand()) : m_doneCount;
    return static_cast<int>(100 * done / m_summaries.size());
}

bool SummaryCache::hasBacklog() const
{
    // One edited puzzle is rated too soon to be worth a progress line.
    return !m_waiting.empty() || std::ranges::any_of(m_measures, [this](Measure measure) {
        return passedCount(measure) + 1 < std::ssize(m_summaries);
    });
}

void SummaryCache::setPaused(bool paused)
{
    m_paused = paused;
    cancelPass();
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
    std::vector<Task> wanted;
    for (Measure measure : m_measures)
        for (ItemId id : ids)
            if (summaryOf(id).lacks(measure))
                wanted.emplace_back(id, measure);
    const auto isUnderWay = [this](Task task) { return std::ranges::count(m_preferred, task) > 0; };
    if (std::ranges::all_of(wanted, isUnderWay))
        return;
    m_preferred = wanted;
    m_urgentRatings.cancel();
    startRatings(m_urgentRatings, wanted, [] {});
}

void SummaryCache::cancelPass()
{
    m_ratingPass.cancel();
    m_runningPass.reset();
}

void SummaryCache::rateOn()
{
    // The levels of new puzzles must not wait for the slower measures of old ones.
    if (m_runningPass && m_runningPass != measureInHand())
        cancelPass();
    if (m_runningPass || m_paused || isComplete())
        return;
    const Measure measure = *measureInHand();
    std::vector<Task> batch;
    int end = passedCount(measure);
    for (; end < std::ssize(m_summaries) && m_summaries[end].verdict
           && batch.size() < ratingBatchSize;
         ++end)
        if (m_summaries[end].lacks(measure))
            batch.emplace_back(m_collection->idOf(end), measure);
    const auto goOn = [this, measure, end] {
        m_passedCounts[static_cast<int>(measure)] = end;
        m_runningPass.reset();
        rateOn();
        emit advanced();
    };
    if (!batch.empty()) {
        m_runningPass = measure;
        startRatings(m_ratingPass, batch, goOn);
    } else if (end > passedCount(measure)) {
        goOn();
    }
}

void SummaryCache::startRatings(JobQueue& queue, const std::vector<Task>& tasks,
                                const std::function<void()>& then)
{
    std::vector<std::pair<Task, Position>> puzzles;
    puzzles.reserve(tasks.size());
    for (Task task : tasks)
        puzzles.emplace_back(task, m_collection->item(task.first).position());
    // Posting is slow beside rating an easy puzzle, so only rows in view are posted one by one.
    const int postingDelay = &queue == &m_urgentRatings ? 0 : 20;
    queue.start([this, puzzles, then, postingDelay](const Job& job) {
        std::vector<std::pair<int, SummaryUpdate>> updates;
        QDeadlineTimer nextPosting(postingDelay);
        for (const auto& [task, puzzle] : puzzles) {
            SummaryUpdate update = measured(puzzle, task.second, job.stopToken());
            if (!update)
                return;
            updates.emplace_back(task.first.serial(), std::move(update));
            if (!nextPosting.hasExpired() && task != puzzles.back().first)
                continue;
            nextPosting.setRemainingTime(postingDelay);
            job.post([this, found = std::exchange(updates, {})] {
                for (const auto& [serial, enterIn] : found)
                    enterIn(m_summaries[serial]);
                emit advanced();
            });
        }
        job.post(then);
    });
}

} // namespace crosshatch::internal
