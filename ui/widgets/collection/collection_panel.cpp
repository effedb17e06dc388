#include "ui/widgets/collection/collection_panel.h"

#include "ui/widgets/collection/collection_actions.h"
#include "ui/widgets/collection/problem_list.h"
#include "ui/widgets/collection/summary_dialog.h"
#include "ui/widgets/common/card.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace crosshatch::internal {

CollectionPanel::CollectionPanel(Document& document, GameLinks& games, const Actions& actions,
                                 NoticeBar& notices, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_notices(notices)
    , m_model(new CollectionModel(document, this))
    , m_table(new PuzzleTable(document, *m_model))
    , m_name(new QLabel)
    , m_count(new QLabel)
    , m_goTo(new QLineEdit)
    , m_filter(new QComboBox)
    , m_checkingText(new QLabel)
    , m_checkingSwitch(new QToolButton)
{
    m_model->showProgress(games);
    setMinimumWidth(200);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(createHead());
    layout->addWidget(m_table, 1);
    layout->addWidget(createCheckingBar());
    layout->addWidget(new ProblemList(document, this));

    const auto* commands =
        new CollectionActions(document, games, *m_model, *m_table, actions, notices, this);
    onTrigger(actions.summarise, this, &CollectionPanel::showSummary);
    connect(m_model, &CollectionModel::searched, this, &CollectionPanel::showFirstMatch);
    connect(m_table, &PuzzleTable::keyPassedOn, this, &CollectionPanel::passOn);
    connect(commands, &CollectionActions::goToWanted, this, [this, showList = actions.showList] {
        showList->setChecked(true);
        m_goTo->setFocus(Qt::ShortcutFocusReason);
        m_goTo->selectAll();
    });
    connect(m_model, &CollectionModel::refreshed, this, &CollectionPanel::refresh);
    connect(&document, &Document::fileChanged, this, &CollectionPanel::refresh);
    connect(&document, &Document::replaced, this, [this] {
        m_filter->setCurrentIndex(0);
        m_goTo->clear();
    });
    refresh();
}

PuzzleIndices CollectionPanel::severalSelected() const
{
    return m_table->hasSeveralSelected() ? m_table->selectedPuzzles() : PuzzleIndices();
}

QSize CollectionPanel::sizeHint() const
{
    return {240, QWidget::sizeHint().height()};
}

void CollectionPanel::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    refresh();
}

QLayout* CollectionPanel::createHead()
{
    makeHeading(m_name, 1.1);
    m_name->setTextFormat(Qt::PlainText);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_count->setObjectName("puzzleCount");
    m_count->setForegroundRole(QPalette::PlaceholderText);

    m_goTo->setObjectName("goTo");
    m_goTo->setAccessibleName(tr("Go to a puzzle's number, or search the titles"));
    m_goTo->setToolTip(m_goTo->accessibleName());
    connect(m_goTo, &QLineEdit::returnPressed, this, &CollectionPanel::goToTyped);
    connect(m_goTo, &QLineEdit::textChanged, this, [this](const QString& text) {
        const bool searches = m_document.collection().hasTitles() && !typedNumber();
        m_goTo->setClearButtonEnabled(searches && !text.isEmpty());
        m_model->setSearch(searches ? text.trimmed() : QString());
    });

    m_filter->setObjectName("filter");
    m_filter->setAccessibleName(tr("Filter"));
    auto group = SummaryTables::Filter::Group::ByVerdict;
    for (int index = 0; const SummaryTables::Filter& filter : SummaryTables::filters()) {
        if (index > 0 && std::exchange(group, filter.group) != filter.group)
            m_filter->insertSeparator(m_filter->count());
        m_filter->addItem(filter.title, index++);
    }
    m_filter->setMaxVisibleItems(24);
    m_filter->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &CollectionPanel::applyFilter);

    auto* title = new QHBoxLayout;
    title->addWidget(m_name, 1);
    title->addWidget(m_count);
    auto* controls = new QHBoxLayout;
    m_goTo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    controls->addWidget(m_goTo, 2);
    controls->addWidget(m_filter, 3);
    auto* head = new QVBoxLayout;
    head->setContentsMargins(RowTable::padding, RowTable::padding, RowTable::padding, 0);
    head->setSpacing(8);
    head->addLayout(title);
    head->addLayout(controls);
    return head;
}

QWidget* CollectionPanel::createCheckingBar()
{
    m_checkingText->setForegroundRole(QPalette::PlaceholderText);
    m_checkingSwitch->setObjectName("checkingSwitch");
    m_checkingSwitch->setAutoRaise(true);
    connect(m_checkingSwitch, &QToolButton::clicked, this, [this] {
        m_model->summaries().setPaused(!m_model->summaries().isPaused());
        refresh();
    });
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(RowTable::padding, 0, 0, 0);
    layout->addWidget(m_checkingText, 1);
    layout->addWidget(m_checkingSwitch);
    return bar;
}

void CollectionPanel::applyFilter()
{
    m_model->setFilter(m_filter->currentData().toInt());
    showFirstMatch();
}

void CollectionPanel::showFirstMatch()
{
    if (m_model->rowCount() > 0 && !m_model->rowOf(m_document.currentIndex()))
        m_document.setCurrentIndex(m_model->puzzleAt(0));
}

void CollectionPanel::showSummary()
{
    if (m_summary == nullptr) {
        m_summary = new SummaryDialog(*m_model, this);
        connect(m_summary, &SummaryDialog::filterChosen, this,
                [this](int filter) { m_filter->setCurrentIndex(m_filter->findData(filter)); });
    }
    m_summary->show();
    m_summary->raise();
    m_summary->activateWindow();
}

std::optional<int> CollectionPanel::typedNumber() const
{
    bool isNumber = false;
    // Normalising lets full-width digits through, as on the board.
    const int number = locale().toInt(
        m_goTo->text().normalized(QString::NormalizationForm_KC).trimmed(), &isNumber);
    // A number that no puzzle has, such as a year, may be in a title.
    return isNumber && number >= 1 && number <= m_document.collection().puzzleCount()
               ? std::optional(number)
               : std::nullopt;
}

void CollectionPanel::goToTyped()
{
    const int count = m_document.collection().puzzleCount();
    const int number = typedNumber().value_or(0);
    if (number == 0 && m_document.collection().hasTitles() && m_model->rowCount() > 0) {
        emit puzzleReached();
        return;
    }
    if (number == 0) {
        m_goTo->selectAll();
        m_notices.inform(tr("Enter a puzzle's number, from 1 to %L1.").arg(count));
        return;
    }
    m_model->showAllRead();
    if (!m_model->rowOf(number - 1))
        m_filter->setCurrentIndex(0);
    m_document.setCurrentIndex(number - 1);
    m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter);
    m_goTo->clear();
    emit puzzleReached();
}

void CollectionPanel::passOn(QKeyEvent* event)
{
    emit puzzleReached();
    if (QWidget* next = window()->focusWidget(); next != m_table)
        QCoreApplication::sendEvent(next, event);
    event->accept();
}

void CollectionPanel::refresh()
{
    const Collection& collection = m_document.collection();
    const bool isPlaceholder =
        collection.puzzleCount() == 1 && collection.puzzle(0).isPlaceholder();
    const int count = isPlaceholder ? 0 : collection.puzzleCount();
    setVisible(count > 1 || collection.problemCount() > 0);
    if (isHidden())
        return;
    m_goTo->setPlaceholderText(collection.hasTitles() ? tr("Find…") : tr("Go to…"));
    //: %1 of the %2 puzzles pass the filter.
    m_count->setText(!m_model->isFiltered() ? tr("%Ln puzzle(s)", nullptr, count)
                                            : tr("%L1 of %L2").arg(m_model->rowCount()).arg(count));
    const int room = width() - m_count->sizeHint().width() - 3 * RowTable::padding;
    m_name->setText(m_name->fontMetrics().elidedText(m_document.name(), Qt::ElideMiddle, room));
    m_name->setToolTip(m_document.file().path.isEmpty()
                           ? QString()
                           : "<nobr>" + m_document.file().path.toHtmlEscaped() + "</nobr>");

    const SummaryCache& summaries = m_model->summaries();
    m_checkingText->setText(
        (summaries.isRating() ? tr("%1% rated") : tr("%1% checked")).arg(summaries.percentDone()));
    m_checkingSwitch->setText(summaries.isPaused() ? tr("Resume") : tr("Stop"));
    m_checkingText->parentWidget()->setVisible(summaries.hasBacklog());
}

} // namespace crosshatch::internal
