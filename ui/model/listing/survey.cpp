#include "ui/model/listing/survey.h"

#include "core/exact/batch.h"

#include <QThread>

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Small enough that the rows in view, or a request to stop, never wait long.
constexpr int surveyBatchSize = BulkSolver::idealCount;

std::vector<Verdict> verdictsOf(const Block& block, int offset, int count)
{
    std::vector<Grid> puzzles;
    for (const Block::Piece& piece : std::span(block.pieces).subspan(offset, count))
        if (piece.kind == PieceKind::Puzzle)
            puzzles.push_back(block.clues[piece.detail].unpacked());
    return judgeBatch(PuzzleRows::of(puzzles));
}

} // namespace

Survey::Survey(QObject* parent)
    : QObject(parent)
    , m_jobs(QThread::idealThreadCount())
{
    connect(&m_ratings, &RatingSurvey::advanced, this, &Survey::advanced);
}

void Survey::clear()
{
    m_jobs.cancel();
    m_ratings.clear();
    m_facts.clear();
    m_waiting.clear();
    m_doneCount = 0;
    m_blockCount = 0;
    m_runningCount = 0;
    m_paused = false;
}

void Survey::catchUp(const Collection& collection)
{
    for (; m_blockCount < collection.blocks().size(); ++m_blockCount) {
        const auto& [firstSerial, block] = collection.blocks()[m_blockCount];
        for (const Block::Piece& piece : block->pieces) {
            const bool isPuzzle = piece.kind == PieceKind::Puzzle;
            m_facts.push_back(
                {static_cast<std::uint8_t>(isPuzzle ? block->clues[piece.detail].clueCount() : 0)});
        }
        const int size = static_cast<int>(block->pieces.size());
        if (size == 1) {
            start({block, 0, 1, firstSerial});
            continue;
        }
        for (int offset = 0; offset < size; offset += surveyBatchSize)
            m_waiting.push_back(
                {block, offset, std::min(surveyBatchSize, size - offset), firstSerial + offset});
    }
    m_ratings.follow(collection);
    startBatches();
}

void Survey::prefer(PieceId id)
{
    if (factsOf(id).verdict)
        return;
    const auto found = std::ranges::find_if(m_waiting, [id](const Batch& batch) {
        return id.serial() >= batch.firstSerial && id.serial() < batch.firstSerial + batch.count;
    });
    if (found != m_waiting.end())
        std::rotate(m_waiting.begin(), found, found + 1);
}

int Survey::percentDone() const
{
    const std::size_t done = isRating() ? m_ratings.doneCount() : m_doneCount;
    return isComplete() ? 100 : static_cast<int>(100 * done / m_facts.size());
}

bool Survey::hasBacklog() const
{
    // One edited puzzle is rated too soon to be worth a progress line.
    return !m_waiting.empty() || m_ratings.doneCount() + 1 < std::ssize(m_facts);
}

void Survey::setPaused(bool paused)
{
    m_paused = paused;
    m_ratings.setPaused(paused);
    startBatches();
    emit advanced();
}

void Survey::startBatches()
{
    // One more than there are threads, so that none of them waits for the event loop.
    while (!m_paused && !m_waiting.empty() && m_runningCount <= m_jobs.threadCount()) {
        start(m_waiting.front());
        m_waiting.pop_front();
    }
}

void Survey::start(const Batch& batch)
{
    ++m_runningCount;
    m_jobs.start([this, batch](const Job& job) {
        job.post([this, batch, verdicts = verdictsOf(*batch.block, batch.offset, batch.count)] {
            record(batch, verdicts);
        });
    });
}

void Survey::record(const Batch& batch, const std::vector<Verdict>& verdicts)
{
    auto verdict = verdicts.begin();
    for (int index = 0; index < batch.count; ++index)
        m_facts[batch.firstSerial + index].verdict =
            batch.block->pieces[batch.offset + index].kind == PieceKind::Puzzle ? *verdict++
                                                                                : Verdict::None;
    m_doneCount += batch.count;
    --m_runningCount;
    m_ratings.goOn();
    startBatches();
    emit advanced();
}

} // namespace crosshatch::internal
