#include "ui/widgets/mend/repair_list.h"

#include "ui/paint/theme.h"
#include "ui/text/repair_sentences.h"
#include "ui/widgets/common/slim_scroll_bar.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace crosshatch::internal {
namespace {

/// What to do, wrapped, and below it the slip that this undoes.
class RepairDelegate : public QStyledItemDelegate {
public:
    static constexpr int causeRole = Qt::AccessibleDescriptionRole;

    explicit RepairDelegate(QListView* list)
        : QStyledItemDelegate(list)
        , m_list(*list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect room = m_list.viewport()->rect().marginsRemoved(padding);
        const QRect text =
            option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString());
        return QSize(0, text.height() + option.fontMetrics.height()).grownBy(padding);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme theme = Theme::of(option.palette);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(hasFocus || isSelected ? theme.ink(Ink::Focus) : theme.cellLine);
        painter->setBrush(isSelected  ? theme.tint(Ink::Focus)
                          : isHovered ? option.palette.alternateBase()
                                      : QBrush());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 2.5, -0.5, -2.5), 6, 6);

        const QRect room = option.rect.marginsRemoved(padding);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(room, Qt::TextWordWrap, index.data().toString());
        painter->setPen(theme.quiet);
        painter->drawText(room, Qt::AlignBottom,
                          option.fontMetrics.elidedText(index.data(causeRole).toString(),
                                                        Qt::ElideRight, room.width()));
        painter->restore();
    }

private:
    static constexpr QMargins padding{10, 8, 10, 8};

    const QListView& m_list;
};

} // namespace

RepairList::RepairList(Mender& mender, QWidget* parent)
    : QListWidget(parent)
    , m_mender(mender)
{
    setItemDelegate(new RepairDelegate(this));
    setAccessibleName(tr("Repairs"));
    setFrameShape(NoFrame);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollBar(new SlimScrollBar);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        const QList<QListWidgetItem*> chosen = selectedItems();
        m_mender.chooseRepair(chosen.isEmpty() ? std::nullopt : std::optional(row(chosen.first())));
    });
    connect(&mender, &Mender::diagnosisChanged, this, &RepairList::fill);
    connect(&mender, &Mender::changed, this, [this] {
        if (!m_mender.chosenRepair())
            clearSelection();
    });
}

void RepairList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_mender.applyChosenRepair();
    else
        QListWidget::keyPressEvent(event);
}

void RepairList::fill()
{
    clear();
    const Diagnosis* diagnosis = m_mender.diagnosis();
    if (diagnosis == nullptr)
        return;
    for (const Repair& repair : diagnosis->repairs) {
        auto* item = new QListWidgetItem(
            RepairSentences::instruction(repair, diagnosis->entry).text(), this);
        item->setData(RepairDelegate::causeRole, RepairSentences::cause(repair.slip));
    }
    scrollToTop();
}

} // namespace crosshatch::internal
