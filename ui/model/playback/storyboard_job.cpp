#include "ui/model/playback/storyboard_job.h"

#include "core/path/hints.h"
#include "ui/model/playback/chosen_paths.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Singles come first. Otherwise the techniques stay in the order in which they first appear.
void groupByTechnique(std::vector<Step>& steps)
{
    std::stable_partition(steps.begin(), steps.end(),
                          [](const Step& step) { return isSingle(step.technique); });
    for (auto rest = steps.begin(); rest != steps.end();)
        rest =
            std::stable_partition(rest, steps.end(), [first = rest->technique](const Step& step) {
                return step.technique == first;
            });
}

} // namespace

void StoryboardJob::findPath(const Board& start, std::vector<Step> taken,
                             const WalkOptions& options, const WalkContext& context)
{
    cancel();
    m_jobs.start([this, start, taken = std::move(taken), options, context](const Job& job) {
        Walkthrough soFar{taken};
        const auto reportSoFar = [&](std::span<const Step> steps) {
            soFar.steps.insert(soFar.steps.end(), steps.begin(), steps.end());
            report(job, std::make_shared<const Storyboard>(start, soFar, options));
        };
        Walkthrough whole = walkOn(start, taken, options, job.stopToken(), reportSoFar, context);
        report(job, std::make_shared<const Storyboard>(start, std::move(whole), options));
    });
}

void StoryboardJob::findChoices(const Board& board, std::vector<Step> taken,
                                const WalkOptions& options, const WalkContext& context)
{
    cancel();
    m_jobs.start([this, board, taken = std::move(taken), options, context](const Job& job) {
        std::vector<Step> steps =
            availableSteps(board, options.techniques, job.stopToken(), context);
        dropNeedlessChains(steps);
        groupByTechnique(steps);
        report(job, storyboardOfChoices(board, std::move(steps), options, taken));
    });
}

void StoryboardJob::report(const Job& job, const SharedStoryboard& storyboard)
{
    job.post([this, storyboard] { emit progressed(storyboard); });
}

} // namespace crosshatch::internal
