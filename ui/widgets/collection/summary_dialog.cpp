#include "ui/widgets/collection/summary_dialog.h"

#include "ui/paint/theme.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/common/controls.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QPainter>
#include <QStyle>
#include <QVBoxLayout>

namespace crosshatch::internal {

using FilterGroup = SummaryTables::Filter::Group;

/// One row of the chart: a name, a bar and a count.
class SummaryBar : public QAbstractButton {
public:
    explicit SummaryBar(const SummaryTables::Filter& filter)
        : group(filter.group)
    {
        setText(filter.title);
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(lineHeight(fontMetrics()));
    }

    void setCount(int count, int total)
    {
        m_count = QLocale().toString(count);
        m_share = static_cast<double>(count) / std::max(total, 1);
        setAccessibleDescription(m_count);
        setVisible(count > 0);
        update();
    }

    const FilterGroup group;

protected:
    /// The list's filter decides which bar is checked.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        paintRow(painter, rect(), theme, isChecked() || underMouse(), hasFocus());

        constexpr int padding = 6;
        const int nameWidth = width() * 2 / 5;
        const int barRoom =
            width() - nameWidth - fontMetrics().horizontalAdvance("0,000,000") - 2 * padding;
        const auto placed = [this](const QRect& area) {
            return QStyle::visualRect(layoutDirection(), rect(), area);
        };
        paintBox(painter,
                 placed({nameWidth, textPadding, std::max(2, qRound(m_share * barRoom)),
                         height() - 2 * textPadding}),
                 theme.ink(Ink::Focus), Qt::transparent, 3);
        painter.setPen(palette().color(QPalette::WindowText));
        const QRect words = rect().adjusted(padding, 0, -padding, 0);
        painter.drawText(words, Qt::AlignLeading | Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, nameWidth - 2 * padding));
        painter.drawText(words, Qt::AlignTrailing | Qt::AlignVCenter, m_count);
    }

private:
    QString m_count;
    double m_share = 0;
};

SummaryDialog::SummaryDialog(CollectionModel& model, QWidget* parent)
    : QDialog(parent)
    , m_model(model)
    , m_total(new QLabel)
{
    setWindowTitle(tr("Summary of the File"));
    m_total->setWordWrap(true);
    const std::array headings{QString(), tr("Solutions"), tr("Levels"), tr("Hardest step")};
    auto* chart = new QWidget;
    auto* rows = new QVBoxLayout(chart);
    rows->setSpacing(0);
    for (const SummaryTables::Filter& filter : SummaryTables::filters()) {
        if (!m_bars.empty() && m_bars.back()->group != filter.group) {
            QLabel* heading = labelOf(Voice::Caption, headings[static_cast<int>(filter.group)]);
            heading->setContentsMargins(6, 12, 6, 4);
            rows->addWidget(heading);
        }
        const auto index = static_cast<int>(m_bars.size());
        SummaryBar* bar = m_bars.emplace_back(new SummaryBar(filter));
        rows->addWidget(bar);
        connect(bar, &QAbstractButton::clicked, this,
                [this, bar, index] { emit filterChosen(bar->isChecked() ? 0 : index); });
    }
    rows->addStretch();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_total);
    layout->addWidget(new Card(scrolling(chart)), 1);
    layout->addWidget(buttons);
    resizeWithinScreen(*this, {460, 640});
    connect(&model, &CollectionModel::refreshed, this, &SummaryDialog::refresh);
}

void SummaryDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    refresh();
}

void SummaryDialog::refresh()
{
    if (!isVisible())
        return;
    const std::vector<int> counts = m_model.tally();
    std::array<int, 4> largest{};
    for (std::size_t index = 0; index < counts.size(); ++index) {
        int& most = largest[static_cast<int>(m_bars[index]->group)];
        most = std::max(most, counts[index]);
    }
    for (int index = 0; index < std::ssize(counts); ++index) {
        const FilterGroup group = m_bars[index]->group;
        // Techniques are many, so theirs are drawn against the commonest.
        m_bars[index]->setCount(counts[index], group == FilterGroup::ByTechnique
                                                   ? largest[static_cast<int>(group)]
                                                   : counts.front());
        m_bars[index]->setChecked(index == m_model.filter());
    }
    m_total->setText(m_model.summaries().isComplete()
                         ? tr("Click a bar to list only those puzzles.")
                         : tr("Click a bar to list only those puzzles. Not all are rated yet."));
}

} // namespace crosshatch::internal
