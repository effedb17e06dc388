#include "ui/widgets/collection/problem_list.h"

#include "ui/paint/theme.h"
#include "ui/widgets/collection/correction_dialog.h"
#include "ui/widgets/collection/row_table.h"
#include "ui/widgets/look/look.h"

#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

/// The line's number and fault, over its text.
class ProblemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& problem) const override
    {
        const QRect room = option.rect.adjusted(textPadding, 5, -textPadding, -5);
        const auto write = [&](int role, Qt::Alignment edge, const QColor& colour) {
            painter->setPen(colour);
            painter->drawText(room, static_cast<int>(edge | Qt::AlignLeading),
                              painter->fontMetrics().elidedText(problem.data(role).toString(),
                                                                Qt::ElideRight, room.width()));
        };
        painter->save();
        write(Qt::DisplayRole, Qt::AlignTop, option.palette.color(QPalette::Text));
        painter->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        write(ProblemModel::textRole, Qt::AlignBottom, Theme::of(option.palette).quiet);
        painter->restore();
    }
};

} // namespace

ProblemList::ProblemList(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_model(new ProblemModel(document, this))
    , m_heading(new QLabel)
    , m_table(new RowTable(2, this))
{
    setVoice(m_heading, Voice::Heading);
    m_heading->setContentsMargins(textPadding, 6, textPadding, 0);
    m_table->setObjectName("problems");
    m_table->setAccessibleName(tr("Problems"));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new ProblemDelegate(this));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->hide();
    m_table->viewport()->setCursor(Qt::PointingHandCursor);
    connect(m_table, &QAbstractItemView::clicked, this, &ProblemList::correct);
    connect(m_table, &QAbstractItemView::activated, this, &ProblemList::correct);

    auto* rule = new QFrame;
    rule->setFrameStyle(int{QFrame::HLine} | QFrame::Plain);
    rule->setForegroundRole(QPalette::Mid);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(rule);
    layout->addWidget(m_heading);
    layout->addWidget(m_table);

    connect(m_model, &QAbstractItemModel::rowsInserted, this, &ProblemList::updateCount);
    connect(m_model, &QAbstractItemModel::rowsRemoved, this, &ProblemList::updateCount);
    updateCount();
}

void ProblemList::correct(const QModelIndex& problem)
{
    // Some styles report one click both as a click and as an activation.
    if (const auto* shown = findChild<CorrectionDialog*>(); shown && shown->isVisible())
        return;
    auto* dialog = new CorrectionDialog(m_document, problem.row(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void ProblemList::updateCount()
{
    constexpr int maxShownRows = 3;
    const int count = m_model->rowCount();
    m_heading->setText(tr("%Ln problem(s)", nullptr, count));
    m_table->setFixedHeight(std::min(count, maxShownRows)
                            * m_table->verticalHeader()->defaultSectionSize());
    setVisible(count > 0);
}

} // namespace crosshatch::internal
