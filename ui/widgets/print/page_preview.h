#pragma once

#include "ui/model/jobs/job_queue.h"
#include "ui/paint/pages/booklet.h"

#include <QLabel>
#include <QPageLayout>
#include <QSpinBox>

namespace crosshatch::internal {

/// Shows the first pages of a booklet, one at a time, as they are laid out in the background.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    PagePreview();

    void preview(Booklet booklet, const QPageLayout& layout);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addPage(const Page& page);

    std::vector<Page> m_pages;
    QPageLayout m_layout;
    QWidget* m_sheet = new QWidget;
    QSpinBox* m_number = new QSpinBox;
    QLabel* m_count = new QLabel;
    JobQueue m_jobs{2};
};

} // namespace crosshatch::internal
