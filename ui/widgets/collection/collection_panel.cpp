#include "ui/widgets/collection/collection_panel.h"

#include "ui/paint/icons.h"
#include "ui/widgets/collection/collection_actions.h"
#include "ui/widgets/collection/find_field.h"
#include "ui/widgets/collection/problem_list.h"
#include "ui/widgets/common/controls.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace crosshatch::internal {

CollectionPanel::CollectionPanel(Document& document, GameLinks& games, const Actions& actions,
                                 NoticeBar& notices, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_notices(notices)
    , m_model(new CollectionModel(document, this))
    , m_table(new PuzzleTable(document, *m_model))
    , m_name(new ElidedLabel(Voice::Heading, "", Qt::ElideMiddle))
    , m_count(labelOf(Voice::Remark, {}, "puzzleCount"))
    , m_find(new FindField(*m_model))
    , m_filter(wideButton("filter", {}, Emphasis::Quiet))
    , m_checkingText(new ElidedLabel(Voice::Remark))
    , m_checkingSwitch(new QToolButton)
{
    m_model->showProgress(games);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createHead(actions.listMenu));
    layout->addWidget(m_table, 1);
    QPushButton* add =
        wideButton("addToList", actions.addPuzzle->iconText(), actions.addPuzzle, Emphasis::Quiet);
    add->setIcon(symbolIcon("add", QPalette::Link));
    layout->addWidget(add);
    layout->addWidget(createCheckingBar());
    layout->addWidget(new ProblemList(document, this));

    new CollectionActions(document, games, *m_model, *m_table, actions, notices, this);
    onTrigger(actions.addPuzzle, this, &CollectionPanel::addPuzzle);
    connect(m_model, &CollectionModel::searched, this, [this] {
        // Typing keeps the user's place. But Enter may have been quicker than the search.
        if (!m_find->hasFocus())
            showFirstMatch();
    });
    connect(m_table, &PuzzleTable::keyPassedOn, this, &CollectionPanel::passOn);
    onTrigger(actions.goToPuzzle, this, [this, showList = actions.showList] {
        showList->setChecked(true);
        m_find->setFocus(Qt::ShortcutFocusReason);
        m_find->selectAll();
    });
    const auto showSeRatings = [this](bool shows) {
        m_table->showSeRatings(shows);
        updateGeometry();
    };
    connect(actions.showSeRatings, &QAction::toggled, this, showSeRatings);
    showSeRatings(actions.showSeRatings->isChecked());
    connect(m_model, &CollectionModel::refreshed, this, &CollectionPanel::refresh);
    connect(&document, &Document::fileChanged, this, &CollectionPanel::refresh);
    connect(&document, &Document::replaced, this, [this] { m_find->clear(); });
    refresh();
}

PuzzleIndices CollectionPanel::severalSelected() const
{
    return m_table->hasSeveralSelected() ? m_table->selectedPuzzles() : PuzzleIndices();
}

QSize CollectionPanel::sizeHint() const
{
    const int seWidth = m_model->summaries().wantsSeRatings() ? 55 : 0;
    return {(m_document.collection().hasTitles() ? 380 : 250) + seWidth,
            QWidget::sizeHint().height()};
}

QLayout* CollectionPanel::createHead(QMenu* commands)
{
    m_count->setWordWrap(false);
    QToolButton* more = iconButton("listCommands", "more", tr("Commands for the list"));
    more->setMenu(commands);
    more->setPopupMode(QToolButton::InstantPopup);

    connect(m_find, &FindField::entered, this, &CollectionPanel::goToTyped);
    connect(m_find, &FindField::abandoned, this, &CollectionPanel::puzzleReached);
    connect(m_find, &FindField::filterChosen, this, &CollectionPanel::applyFilter);
    connect(m_find, &QLineEdit::textChanged, this, [this](const QString& text) {
        const bool searches = m_document.collection().hasTitles() && !typedNumber();
        m_find->setClearButtonEnabled(searches && !text.isEmpty());
        m_model->setSearch(searches ? text.trimmed() : QString());
    });
    m_filter->setIcon(symbolIcon("close", QPalette::Link));
    m_filter->setToolTip(tr("Lift the filter"));
    m_filter->setCheckable(true);
    connect(m_filter, &QPushButton::clicked, this, [this] { applyFilter(0); });

    auto* head = new QVBoxLayout;
    head->setContentsMargins(controlGap, controlGap / 2, controlGap, controlGap / 2);
    head->setSpacing(controlGap / 2);
    QBoxLayout* title = rowOf({m_name, m_count, more});
    title->insertSpacing(0, controlGap / 2);
    head->addLayout(title);
    head->addWidget(m_find);
    head->addWidget(m_filter);
    return head;
}

QWidget* CollectionPanel::createCheckingBar()
{
    m_checkingSwitch->setObjectName("checkingSwitch");
    setEmphasis(m_checkingSwitch, Emphasis::Quiet);
    connect(m_checkingSwitch, &QToolButton::clicked, this, [this] {
        m_model->summaries().setPaused(!m_model->summaries().isPaused());
        refresh();
    });
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(textPadding, 0, 0, 0);
    layout->addWidget(m_checkingText, 1);
    layout->addWidget(m_checkingSwitch);
    return bar;
}

void CollectionPanel::applyFilter(int filter)
{
    m_model->setFilter(filter);
    m_filter->setText(SummaryTables::filters()[filter].title);
    m_filter->setAccessibleName(m_filter->toolTip() + ": " + m_filter->text());
    m_filter->setChecked(true);
    showFirstMatch();
}

/// An empty puzzle at the end is as good as a new one.
void CollectionPanel::addPuzzle()
{
    m_find->clear();
    applyFilter(0);
    const int count = m_document.collection().puzzleCount();
    if (const ItemView last = m_document.collection().puzzle(count - 1);
        last.position() == Position() && last.title().empty())
        m_document.setCurrentIndex(count - 1);
    else
        m_document.insertEmptyPuzzle(count);
    emit puzzleReached();
}

void CollectionPanel::showFirstMatch()
{
    if (m_model->rowCount() > 0 && !m_model->rowOf(m_document.currentIndex()))
        m_document.setCurrentIndex(m_model->puzzleAt(0));
}

std::optional<int> CollectionPanel::typedNumber() const
{
    bool isNumber = false;
    // Normalising lets full-width digits through, as on the board.
    const int number = locale().toInt(
        m_find->text().normalized(QString::NormalizationForm_KC).trimmed(), &isNumber);
    // A number that no puzzle has, such as a year, may be in a title.
    return isNumber && number >= 1 && number <= m_document.collection().puzzleCount()
               ? std::optional(number)
               : std::nullopt;
}

void CollectionPanel::goToTyped()
{
    const int count = m_document.collection().puzzleCount();
    const int number = typedNumber().value_or(0);
    if (number == 0 && (m_find->text().isEmpty() || m_model->findsTitles())) {
        showFirstMatch();
        emit puzzleReached();
        return;
    }
    if (number == 0) {
        m_find->selectAll();
        m_notices.inform(tr("Nothing matches. Type a number from 1 to %L1, words of a title, a "
                            "level or a technique.")
                             .arg(count));
        return;
    }
    m_model->showAllRead();
    if (!m_model->rowOf(number - 1))
        applyFilter(0);
    m_document.setCurrentIndex(number - 1);
    m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter);
    m_find->clear();
    emit puzzleReached();
}

void CollectionPanel::passOn(QKeyEvent* event)
{
    emit puzzleReached();
    if (QWidget* next = window()->focusWidget(); next != m_table)
        QCoreApplication::sendEvent(next, event);
    event->accept();
}

QString CollectionPanel::progressText() const
{
    const SummaryCache& summaries = m_model->summaries();
    if (!summaries.hasAllVerdicts())
        return tr("%1% checked");
    if (summaries.measureInHand() == Measure::Minutes)
        return tr("Minutes: %1%");
    return summaries.measureInHand() == Measure::SeRating ? tr("SE ratings: %1%") : tr("%1% rated");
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
    if (const bool hasTitles = collection.hasTitles();
        std::exchange(m_hadTitles, hasTitles) != hasTitles)
        updateGeometry();
    m_filter->setVisible(m_model->filter() != 0);
    //: %1 of the %2 puzzles pass the filter.
    m_count->setText(!m_model->isFiltered() ? locale().toString(count)
                                            : tr("%L1 of %L2").arg(m_model->rowCount()).arg(count));
    m_name->setText(m_document.name());
    m_name->setToolTip(m_document.file().path.isEmpty()
                           ? QString()
                           : "<nobr>" + m_document.file().path.toHtmlEscaped() + "</nobr>");

    const SummaryCache& summaries = m_model->summaries();
    m_checkingText->setText(progressText().arg(summaries.percentDone()));
    m_checkingSwitch->setText(summaries.isPaused() ? tr("Resume") : tr("Stop"));
    m_checkingText->parentWidget()->setVisible(summaries.hasBacklog());
}

} // namespace crosshatch::internal
