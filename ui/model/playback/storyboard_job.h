#pragma once

#include "ui/model/playback/storyboard.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace crosshatch::internal {

/// Works out a storyboard in the background.
class StoryboardJob : public QObject {
    Q_OBJECT

public:
    StoryboardJob();
    ~StoryboardJob() override;

    /// Both abandon the work before them.
    void findPath(const Board& board, const WalkOptions& options);
    void findChoices(const Board& board, const WalkOptions& options);
    void cancel();

signals:
    /// Each storyboard of one run continues the one before, and the last is complete.
    void progressed(const crosshatch::internal::SharedStoryboard& storyboard);

private:
    std::stop_source m_stop;
    QFutureWatcher<SharedStoryboard> m_watcher;
    /// A pool of its own, so that a step never waits behind work on a whole collection.
    QThreadPool m_pool;
};

} // namespace crosshatch::internal
