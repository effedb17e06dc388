#include "ui/model/listing/rating_survey.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr std::size_t ratingBatchSize = 128;

} // namespace

RatingSurvey::RatingSurvey(std::vector<Facts>& facts)
    : m_facts(facts)
{
}

void RatingSurvey::clear()
{
    m_pass.cancel();
    m_urgent.cancel();
    m_preferred.clear();
    m_doneCount = 0;
    m_isRunning = m_paused = false;
}

void RatingSurvey::setPaused(bool paused)
{
    m_paused = paused;
    m_pass.cancel();
    m_isRunning = false;
    goOn();
}

void RatingSurvey::prefer(const std::vector<PieceId>& ids)
{
    std::vector<PieceId> wanted;
    std::ranges::copy_if(ids, std::back_inserter(wanted),
                         [this](PieceId id) { return needsRating(id.serial()); });
    const auto isUnderWay = [this](PieceId id) { return std::ranges::count(m_preferred, id) > 0; };
    if (std::ranges::all_of(wanted, isUnderWay))
        return;
    m_preferred = wanted;
    m_urgent.cancel();
    start(m_urgent, wanted, [] {});
}

bool RatingSurvey::needsRating(int serial) const
{
    return m_facts[serial].verdict == Verdict::Unique && !m_facts[serial].isRated();
}

void RatingSurvey::goOn()
{
    if (m_isRunning || m_paused)
        return;
    std::vector<PieceId> batch;
    int end = m_doneCount;
    for (; end < std::ssize(m_facts) && m_facts[end].verdict && batch.size() < ratingBatchSize;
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

void RatingSurvey::start(JobQueue& queue, const std::vector<PieceId>& ids,
                         const std::function<void()>& then)
{
    std::vector<std::pair<PieceId, Grid>> puzzles;
    puzzles.reserve(ids.size());
    for (PieceId id : ids)
        puzzles.emplace_back(id, m_collection->piece(id).clues().unpacked());
    queue.start([this, puzzles, then](const Job& job) {
        for (const auto& [id, clues] : puzzles) {
            const std::optional<Rating> rating = rate(clues, anyDifficulty, job.stopToken());
            if (!rating)
                return;
            job.post([this, serial = id.serial(), rating] {
                m_facts[serial].setRating(*rating);
                emit advanced();
            });
        }
        job.post(then);
    });
}

} // namespace crosshatch::internal
