#include "ui/model/listing/rating_queue.h"

#include "core/path/board_outcome.h"
#include "core/path/puzzle_outcome.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr std::size_t ratingBatchSize = 128;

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

RatingQueue::RatingQueue(std::vector<PuzzleSummary>& summaries)
    : m_summaries(summaries)
{
}

void RatingQueue::clear()
{
    m_pass.cancel();
    m_urgent.cancel();
    m_preferred.clear();
    m_doneCount = 0;
    m_isRunning = m_paused = false;
}

void RatingQueue::setPaused(bool paused)
{
    m_paused = paused;
    m_pass.cancel();
    m_isRunning = false;
    goOn();
}

void RatingQueue::prefer(const std::vector<ItemId>& ids)
{
    std::vector<ItemId> wanted;
    std::ranges::copy_if(ids, std::back_inserter(wanted),
                         [this](ItemId id) { return needsRating(id.serial()); });
    const auto isUnderWay = [this](ItemId id) { return std::ranges::count(m_preferred, id) > 0; };
    if (std::ranges::all_of(wanted, isUnderWay))
        return;
    m_preferred = wanted;
    m_urgent.cancel();
    start(m_urgent, wanted, [] {});
}

bool RatingQueue::needsRating(int serial) const
{
    return m_summaries[serial].verdict == Verdict::Unique && !m_summaries[serial].isRated();
}

void RatingQueue::goOn()
{
    if (m_isRunning || m_paused)
        return;
    std::vector<ItemId> batch;
    int end = m_doneCount;
    for (; end < std::ssize(m_summaries) && m_summaries[end].verdict
           && batch.size() < ratingBatchSize;
         ++end)
        if (needsRating(end))
            batch.push_back(m_collection->idOf(end));
    if (batch.empty()) {
        m_doneCount = end;
        return;
    }
    m_isRunning = true;
    start(m_pass, batch, [this, end] {
        m_doneCount = end;
        m_isRunning = false;
        goOn();
        emit advanced();
    });
}

void RatingQueue::start(JobQueue& queue, const std::vector<ItemId>& ids,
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
