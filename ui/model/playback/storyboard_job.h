#pragma once

#include "ui/model/jobs/job_queue.h"
#include "ui/model/playback/storyboard.h"

namespace crosshatch::internal {

/// Works out a storyboard in the background.
class StoryboardJob : public QObject {
    Q_OBJECT

public:
    /// Both abandon the work before them. A path starts with the steps in `taken`, and choices
    /// follow them.
    void findPath(const Board& start, std::vector<Step> taken, const WalkOptions& options,
                  const WalkContext& context);
    void findChoices(const Board& board, std::vector<Step> taken, const WalkOptions& options,
                     const WalkContext& context);
    void cancel() { m_jobs.cancel(); }

signals:
    /// Each storyboard of one run continues the one before, and the last is complete.
    void progressed(const crosshatch::internal::SharedStoryboard& storyboard);

private:
    void report(const Job& job, const SharedStoryboard& storyboard);

    JobQueue m_jobs;
};

} // namespace crosshatch::internal
