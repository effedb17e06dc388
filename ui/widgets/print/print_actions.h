#pragma once

#include "ui/model/document/document.h"
#include "ui/model/jobs/job_queue.h"
#include "ui/model/playback/playback.h"
#include "ui/paint/pages/page_output.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/notice_bar.h"

namespace crosshatch::internal {

/// Prints, or writes a PDF, in the background.
class PrintActions : public QObject {
    Q_OBJECT

public:
    PrintActions(const Document& document, const Playback& playback, const Actions& actions,
                 NoticeBar& notices, QWidget* window);

    void savePdf(const Booklet& booklet, const QPageLayout& layout, const QString& path);

private:
    /// Does the work, and says how it went.
    using Work = std::function<Notice(const std::stop_token&, const PercentListener&)>;

    void ask();
    void print(const Booklet& booklet, const QPageLayout& layout);
    void start(const QString& text, const Work& work);

    const Document& m_document;
    const Playback& m_playback;
    NoticeBar& m_notices;
    QWidget* m_window;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
