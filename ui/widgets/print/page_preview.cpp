#include "ui/widgets/print/page_preview.h"

#include "ui/paint/pages/page_output.h"

#include <QVBoxLayout>

namespace crosshatch::internal {

PagePreview::PagePreview()
{
    m_sheet->setMinimumSize(200, 200);
    m_number->setObjectName("previewPage");
    m_count->setObjectName("previewCount");
    auto* label = new QLabel(tr("Pa&ge"));
    label->setBuddy(m_number);
    connect(m_number, &QSpinBox::valueChanged, this, qOverload<>(&QWidget::update));

    auto* turner = new QHBoxLayout;
    turner->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{label, m_number, m_count})
        turner->addWidget(widget);
    turner->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_sheet, 1);
    layout->addLayout(turner);
}

void PagePreview::preview(Booklet booklet, const QPageLayout& layout)
{
    m_jobs.cancel();
    m_pages.clear();
    m_layout = layout;
    m_number->setRange(1, 1);
    m_count->setText(tr("of …"));
    update();
    m_jobs.start(
        [this, booklet = std::move(booklet), size = printableDots(layout)](const Job& job) {
            constexpr int mostPreviewPages = 200;
            int count = 0;
            const auto take = [&](const Page& page, int /*percent*/) {
                if (count == mostPreviewPages)
                    return false;
                job.post([this, page] { addPage(page); });
                ++count;
                return true;
            };
            const bool isWhole = booklet.layOut(size, take, job.stopToken());
            job.post([this, isWhole, count] {
                m_count->setText((isWhole ? tr("of %1") : tr("of the first %1")).arg(count));
            });
        });
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    const QRectF paper = m_layout.fullRect();
    const QRectF room = QRectF(m_sheet->geometry()).adjusted(1, 1, -1, -1);
    const double scale = std::min(room.width() / paper.width(), room.height() / paper.height());
    QRectF sheet({}, paper.size() * scale);
    sheet.moveCenter(room.center());

    QPainter painter(this);
    painter.setPen(Theme::of(palette()).cellLine);
    painter.setBrush(Qt::white);
    painter.drawRect(sheet);
    if (m_number->value() <= std::ssize(m_pages))
        paintPage(painter, m_pages[m_number->value() - 1],
                  sheet.marginsRemoved(m_layout.margins() * scale), Theme::blackAndWhite());
}

void PagePreview::addPage(const Page& page)
{
    m_pages.push_back(page);
    m_number->setMaximum(static_cast<int>(m_pages.size()));
    if (m_pages.size() == 1)
        update();
}

} // namespace crosshatch::internal
