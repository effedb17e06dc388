#include "ui/model/playback/storyboard_job.h"

#include <QtConcurrentRun>

namespace crosshatch::internal {
namespace {

void buildStoryboard(QPromise<SharedStoryboard>& promise, const Board& board,
                     const WalkOptions& options, const std::stop_token& stop)
{
    Walkthrough soFar;
    Walkthrough whole = walkThrough(board, options, stop, [&](std::span<const Step> steps) {
        soFar.steps.insert(soFar.steps.end(), steps.begin(), steps.end());
        promise.addResult(std::make_shared<const Storyboard>(board, soFar, options));
    });
    if (!stop.stop_requested())
        promise.addResult(std::make_shared<const Storyboard>(board, std::move(whole), options));
}

} // namespace

StoryboardJob::StoryboardJob()
{
    connect(&m_watcher, &QFutureWatcherBase::resultsReadyAt, this,
            [this](int /*begin*/, int end) { emit progressed(m_watcher.resultAt(end - 1)); });
}

StoryboardJob::~StoryboardJob()
{
    m_stop.request_stop();
}

void StoryboardJob::start(const Board& board, const WalkOptions& options)
{
    std::exchange(m_stop, {}).request_stop();
    m_watcher.setFuture(
        QtConcurrent::run(&m_pool, buildStoryboard, board, options, m_stop.get_token()));
}

} // namespace crosshatch::internal
