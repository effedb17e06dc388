#pragma once

#include "core/generate/generator.h"
#include "ui/model/jobs/job_queue.h"
#include "ui/model/settings/settings.h"
#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/notice_bar.h"

#include <QAction>

namespace crosshatch::internal {

/// "Generate Puzzles…": asks, works in the background, and adds the puzzles as one undoable edit.
class GenerateFlow : public QObject {
    Q_OBJECT

public:
    GenerateFlow(QAction* action, Workbench& bench, NoticeBar& notices, Settings& settings);

    /// Abandons a request that is still being worked on.
    void start(const GenerationRequest& request);

private:
    void ask();
    void generate(const GenerationRequest& request, const Job& job);
    void finish(const GenerationRequest& request, const std::vector<Position>& puzzles);
    void cancel();

    Workbench& m_bench;
    NoticeBar& m_notices;
    Settings& m_settings;
    QAction* m_action;
    /// Whether the user has typed, moved, watched or gone to another puzzle since asking.
    bool m_isUserBusy = false;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
