#include "ui/model/playback/storyboard_job.h"

#include "core/path/hints.h"

namespace crosshatch::internal {

void StoryboardJob::findPath(const Board& board, const WalkOptions& options,
                             const WalkContext& context)
{
    cancel();
    m_jobs.start([this, board, options, context](const Job& job) {
        Walkthrough soFar;
        Walkthrough whole = walkThrough(
            board, options, job.stopToken(),
            [&](std::span<const Step> steps) {
                soFar.steps.insert(soFar.steps.end(), steps.begin(), steps.end());
                report(job, std::make_shared<const Storyboard>(board, soFar, options));
            },
            context);
        report(job, std::make_shared<const Storyboard>(board, std::move(whole), options));
    });
}

void StoryboardJob::findChoices(const Board& board, const WalkOptions& options,
                                const WalkContext& context)
{
    cancel();
    m_jobs.start([this, board, options, context](const Job& job) {
        std::vector<Step> steps =
            availableSteps(board, options.techniques, job.stopToken(), context);
        dropNeedlessChains(steps);
        report(job, storyboardOfChoices(board, std::move(steps), options));
    });
}

void StoryboardJob::report(const Job& job, const SharedStoryboard& storyboard)
{
    job.post([this, storyboard] { emit progressed(storyboard); });
}

} // namespace crosshatch::internal
