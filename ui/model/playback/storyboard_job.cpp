#include "ui/model/playback/storyboard_job.h"

#include "core/logic/hints.h"

#include <QtConcurrentRun>

namespace crosshatch::internal {
namespace {

void buildPath(QPromise<SharedStoryboard>& promise, const Board& board, const WalkOptions& options,
               const std::stop_token& stop)
{
    Walkthrough soFar;
    Walkthrough whole = walkThrough(board, options, stop, [&](std::span<const Step> steps) {
        soFar.steps.insert(soFar.steps.end(), steps.begin(), steps.end());
        promise.addResult(std::make_shared<const Storyboard>(board, soFar, options));
    });
    if (!stop.stop_requested())
        promise.addResult(std::make_shared<const Storyboard>(board, std::move(whole), options));
}

void buildChoices(QPromise<SharedStoryboard>& promise, const Board& board,
                  const WalkOptions& options, const std::stop_token& stop)
{
    promise.addResult(
        storyboardOfChoices(board, availableSteps(board, options.techniques, stop), options));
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

void StoryboardJob::findPath(const Board& board, const WalkOptions& options)
{
    cancel();
    m_watcher.setFuture(QtConcurrent::run(&m_pool, buildPath, board, options, m_stop.get_token()));
}

void StoryboardJob::findChoices(const Board& board, const WalkOptions& options)
{
    cancel();
    m_watcher.setFuture(
        QtConcurrent::run(&m_pool, buildChoices, board, options, m_stop.get_token()));
}

void StoryboardJob::cancel()
{
    m_watcher.cancel();
    std::exchange(m_stop, {}).request_stop();
}

} // namespace crosshatch::internal
