#include "ui/widgets/mend/mend_panel.h"

#include "ui/text/repair_sentences.h"
#include "ui/widgets/mend/solution_pager.h"

#include <QAbstractTextDocumentLayout>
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

MendPanel::MendPanel(Mender& mender, BoardView& board)
    : PadPanel("mendTitle", board)
    , m_mender(mender)
    , m_finding(new WholeSentences)
    , m_repairs(new RepairList(mender))
{
    setAccessibleName(tr("Find My Typo"));
    QToolButton* close = iconButton("closeMending", "close", tr("Close"));
    connect(close, &QToolButton::clicked, &mender, &Mender::decline);
    addBesideTitle(close);
    m_finding->setObjectName("mendFinding");
    m_finding->setAccessibleName(tr("What is wrong"));
    m_repairs->setObjectName("repairs");

    column()->addSpacing(controlGap);
    column()->addWidget(m_finding);
    column()->addWidget(new SolutionPager(mender, this));
    column()->addWidget(m_listHeading);
    column()->addWidget(m_repairs, 1);
    column()->addStretch();

    connect(&mender, &Mender::changed, this, &MendPanel::refresh);
    refresh();
}

void MendPanel::focusRepairs()
{
    if (m_repairs->count() == 0)
        return;
    m_repairs->setFocus();
    m_repairs->setCurrentRow(m_mender.chosenRepair().value_or(0),
                             QItemSelectionModel::ClearAndSelect);
}

void MendPanel::refresh()
{
    const Diagnosis* diagnosis = m_mender.diagnosis();
    if (diagnosis == nullptr)
        return;
    const Explanation finding =
        RepairSentences::finding(*diagnosis, RepairSentences::CellNames::InFull);
    setTitle(finding.title);
    m_finding->setParagraphs({finding.opening, finding.conclusion});
    const auto count = static_cast<int>(diagnosis->repairs.size());
    m_listHeading->setText(count == 1 ? tr("One repair fits")
                                      : tr("%Ln repair(s), likeliest first", nullptr, count));
    m_listHeading->setVisible(count > 0);
    m_repairs->setVisible(count > 0);
}

} // namespace crosshatch::internal
