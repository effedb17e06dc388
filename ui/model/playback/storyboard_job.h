#pragma once

#include "ui/model/playback/storyboard.h"

#include <QFutureWatcher>
#include <QThreadPool>

#include <memory>

namespace crosshatch::internal {

using SharedStoryboard = std::shared_ptr<const Storyboard>;

/// Works out a storyboard in the background.
class StoryboardJob : public QObject {
    Q_OBJECT

public:
    StoryboardJob();
    ~StoryboardJob() override;

    /// Abandons the work before it.
    void start(const Board& board, const WalkOptions& options);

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
