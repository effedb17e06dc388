#pragma once

#include "ui/model/jobs/job_queue.h"
#include "ui/model/workbench/workbench.h"
#include "ui/paint/pages/page_output.h"
#include "ui/widgets/common/actions.h"
#include "ui/widgets/common/notice_bar.h"

namespace crosshatch::internal {

/// Prints, or writes a PDF, in the background.
class PrintActions : public QObject {
    Q_OBJECT

public:
    PrintActions(Workbench& bench, Selection selection, const Actions& actions, NoticeBar& notices,
                 QWidget* window);

    void savePdf(const Booklet& booklet, const QPageLayout& layout, const QString& path);
    void print(const Booklet& booklet, const std::shared_ptr<QPagedPaintDevice>& printer);
    /// Returns false if quitting would drop work, and the user wants it finished.
    bool maybeStop();

private:
    /// Does the work, and says how it went.
    using Work = std::function<Notice(const Job&, const PercentListener&)>;

    void ask();
    void askForPdfName(const Booklet& booklet, const QPageLayout& layout);
    void askForPrinter(const Booklet& booklet, const QPageLayout& layout);
    void start(const QString& text, const Work& work);
    void end();

    const Document& m_document;
    Selection m_selection;
    Workbench& m_bench;
    QAction* m_action;
    NoticeBar& m_notices;
    QWidget* m_window;
    /// Whether work is under way that quitting would drop.
    bool m_isCancellable = false;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
