#include "ui/widgets/collection/find_field.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeView>

namespace crosshatch::internal {
namespace {

constexpr int mostFiltersInView = 8;

/// So that "xwing" finds "X-Wing".
QString lettersOf(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .removeIf([](QChar character) { return !character.isLetterOrNumber(); });
}

} // namespace

FindField::FindField(CollectionModel& model)
    : m_model(model)
{
    setObjectName("find");
    setPlaceholderText(tr("Find or filter…"));
    setAccessibleName(tr("Type a puzzle's number, words of its title, a level or a technique"));
    setToolTip(accessibleName());
    connect(this, &QLineEdit::textEdited, this, &FindField::offerFilters);
}

bool FindField::event(QEvent* event)
{
    // Escape is the player's key too.
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        event->accept();
    return QLineEdit::event(event);
}

void FindField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        pressEnter();
    else if (event->key() == Qt::Key_Escape)
        pressEscape();
    else if (event->key() == Qt::Key_Down)
        offerFilters();
    else if (event->key() == Qt::Key_Backspace && text().isEmpty() && !event->isAutoRepeat())
        emit filterChosen(0);
    else
        QLineEdit::keyPressEvent(event);
}

void FindField::mouseReleaseEvent(QMouseEvent* event)
{
    QLineEdit::mouseReleaseEvent(event);
    if (text().isEmpty())
        offerFilters();
}

void FindField::createCompleter()
{
    auto* list = new QTreeView;
    list->setAccessibleName(tr("Filters"));
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    m_completer = new QCompleter(&m_offers, this);
    m_completer->setPopup(list);
    m_completer->setWidget(this);
    m_completer->setMaxVisibleItems(mostFiltersInView);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            &FindField::choose);
}

void FindField::offerFilters()
{
    if (m_completer == nullptr)
        createCompleter();
    m_offers.setRowCount(0);
    const QString typed = lettersOf(text());
    const bool hasLetters = std::ranges::any_of(typed, [](QChar each) { return each.isLetter(); });
    const bool isCounted = m_model.summaries().hasAllLevels();
    const std::vector<SummaryTables::Filter> filters = SummaryTables::filters();
    const std::vector<int> counts = m_model.tally();
    for (int filter = 1; filter < std::ssize(filters); ++filter) {
        const QString name = lettersOf(filters[filter].title);
        const bool isNamed = text().isEmpty() || (hasLetters && name.contains(typed));
        if (!isNamed || (isCounted && counts[filter] == 0 && name != typed))
            continue;
        auto* offer = new QStandardItem(filters[filter].title);
        offer->setData(filter, Qt::UserRole);
        auto* count = new QStandardItem(locale().toString(counts[filter]) + (isCounted ? "" : "+"));
        count->setTextAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
        m_offers.insertRow(name == typed ? 0 : m_offers.rowCount(), {offer, count});
    }
    m_completer->complete();
}

/// Words that are in some title stay a search, unless they are the whole name of a filter.
void FindField::pressEnter()
{
    const bool isOffering = m_completer != nullptr && m_completer->popup()->isVisible();
    const QModelIndex picked = isOffering ? m_completer->popup()->currentIndex() : QModelIndex();
    const QModelIndex best = m_offers.index(0, 0);
    if (isOffering)
        m_completer->popup()->hide();
    if (picked.isValid())
        choose(picked);
    else if (isOffering && !text().isEmpty()
             && (!m_model.findsTitles() || lettersOf(best.data().toString()) == lettersOf(text())))
        choose(best);
    else
        emit entered();
}

void FindField::pressEscape()
{
    if (m_completer != nullptr)
        m_completer->popup()->hide();
    clear();
    emit abandoned();
}

void FindField::choose(const QModelIndex& offer)
{
    const int filter = offer.siblingAtColumn(0).data(Qt::UserRole).toInt();
    clear();
    emit filterChosen(filter);
}

} // namespace crosshatch::internal
