#include "ui/widgets/mend/mend_panel.h"

#include "ui/text/repair_sentences.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/mend/solution_pager.h"

#include <QAbstractTextDocumentLayout>
#include <QVBoxLayout>
#include <QtMath>

namespace crosshatch::internal {
namespace {

/// Always as tall as its sentences, so that none is cut off.
class WholeSentences : public SentenceView {
public:
    WholeSentences()
    {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
                this, [this](QSizeF size) { setFixedHeight(qCeil(size.height()) + 2); });
    }
};

} // namespace

MendPanel::MendPanel(Mender& mender, BoardView& board, QWidget* parent)
    : QWidget(parent)
    , m_mender(mender)
    , m_finding(new WholeSentences)
    , m_repairs(new RepairList(mender))
    , m_pad(new DigitPad(board))
{
    m_title->setObjectName("mendTitle");
    m_title->setWordWrap(true);
    makeHeading(m_title, 1.45);
    m_finding->setObjectName("mendFinding");
    m_finding->setAccessibleName(tr("What is wrong"));
    m_listHeading->setWordWrap(true);
    makeHeading(m_listHeading, 1);
    m_repairs->setObjectName("repairs");
    m_repairs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_repairs->setMinimumHeight(4 * fontMetrics().height());
    m_apply->setObjectName("applyRepair");
    m_apply->setText(tr("Apply This Repair"));
    m_apply->setFocusPolicy(Qt::TabFocus);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 10);
    layout->setSpacing(0);
    layout->addLayout(createHeader());
    layout->addWidget(m_title);
    layout->addSpacing(4);
    layout->addWidget(m_finding);
    layout->addWidget(new SolutionPager(mender));
    layout->addSpacing(10);
    layout->addWidget(m_listHeading);
    layout->addSpacing(4);
    layout->addWidget(m_repairs, 1);
    layout->addStretch();
    layout->addSpacing(6);
    layout->addWidget(m_apply);
    layout->addSpacing(6);
    layout->addWidget(m_pad);

    connect(m_apply, &QPushButton::clicked, &mender, [&mender] {
        mender.chooseRepair(mender.chosenRepair().value_or(0));
        mender.applyChosenRepair();
    });
    connect(&mender, &Mender::changed, this, &MendPanel::refresh);
}

void MendPanel::focusRepairs()
{
    if (m_repairs->count() == 0)
        return;
    m_repairs->setFocus();
    m_repairs->setCurrentRow(m_mender.chosenRepair().value_or(0),
                             QItemSelectionModel::ClearAndSelect);
}

QLayout* MendPanel::createHeader()
{
    auto* caption = new QLabel(tr("Mend the entry"));
    caption->setForegroundRole(QPalette::PlaceholderText);
    makeHeading(caption, 0.9);
    auto* close = new QToolButton;
    close->setObjectName("closeMending");
    close->setText(QStringLiteral("×"));
    close->setToolTip(tr("Close"));
    close->setAccessibleName(close->toolTip());
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, &m_mender, &Mender::decline);

    auto* header = new QHBoxLayout;
    header->addWidget(caption, 1);
    header->addWidget(close);
    return header;
}

void MendPanel::refresh()
{
    const Diagnosis* diagnosis = m_mender.diagnosis();
    if (diagnosis == nullptr)
        return;
    const Explanation finding = RepairSentences::finding(*diagnosis);
    m_title->setText(finding.title);
    m_finding->setParagraphs({finding.opening, finding.conclusion});
    const auto count = static_cast<int>(diagnosis->repairs.size());
    m_listHeading->setText(count == 1 ? tr("One repair fits")
                                      : tr("%Ln repair(s), likeliest first", nullptr, count));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_listHeading, m_repairs, m_apply})
        widget->setVisible(count > 0);
    m_apply->setEnabled(count == 1 || m_mender.chosenRepair().has_value());
}

} // namespace crosshatch::internal
