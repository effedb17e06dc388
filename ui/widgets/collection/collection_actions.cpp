#include "ui/widgets/collection/collection_actions.h"

#include "ui/io/extract/titles.h"
#include "ui/model/files/block_reader.h"
#include "ui/widgets/collection/row_drag.h"

#include <QInputDialog>
#include <QLineEdit>

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr auto removalTopic = "removal";
constexpr auto searchTopic = "duplicates";

} // namespace

CollectionActions::CollectionActions(Document& document, const GameLinks& games,
                                     CollectionModel& model, PuzzleTable& table,
                                     const Actions& actions, NoticeBar& notices, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_games(games)
    , m_model(model)
    , m_table(table)
    , m_actions(actions)
    , m_notices(notices)
{
    onTrigger(actions.nextPuzzle, this, [this] { m_table.step(1); });
    onTrigger(actions.previousPuzzle, this, [this] { m_table.step(-1); });
    onTrigger(actions.insertPuzzle, this,
              [this] { m_document.insertEmptyPuzzle(m_document.currentIndex()); });
    onTrigger(actions.duplicatePuzzles, this, &CollectionActions::duplicateSelection);
    onTrigger(actions.removePuzzles, this, &CollectionActions::removeSelection);
    onTrigger(actions.moveUp, this, [this] { moveSelection([](int first) { return first - 1; }); });
    onTrigger(actions.moveDown, this,
              [this] { moveSelection([](int first) { return first + 1; }); });
    onTrigger(actions.moveTo, this, &CollectionActions::askWhereToMove);
    onTrigger(actions.removeDuplicates, this, &CollectionActions::findRepeatsInBackground);
    onTrigger(actions.keepOrder, this, &CollectionActions::keepSortedOrder);
    onTrigger(actions.editTitle, this, &CollectionActions::askForTitle);
    connect(&table, &PuzzleTable::doubleClicked, actions.editTitle, &QAction::trigger);
    connect(new RowDrag(table, [this] { return m_model.isPlain(); }), &RowDrag::dropped, this,
            &CollectionActions::dropSelection);
    onTrigger(actions.selectAll, this, [this] {
        m_actions.showList->setChecked(true);
        m_model.showAllRead();
        m_table.setFocus();
        m_table.selectAll();
    });
    connect(&table, &PuzzleTable::removalWanted, actions.removePuzzles, &QAction::trigger);
    connect(&table, &PuzzleTable::playWanted, actions.play, &QAction::trigger);
    connect(actions.showList, &QAction::toggled, this, [this](bool isShown) {
        // No command is to act on rows that cannot be seen.
        if (!isShown)
            m_table.followDocument(false);
    });

    actions.listMenu->insertActions(actions.insertPuzzle,
                                    {actions.editTitle, actions.copy, actions.exportAny});
    actions.listMenu->insertSeparator(actions.insertPuzzle);
    table.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&table, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        m_actions.listMenu->popup(m_table.viewport()->mapToGlobal(point));
    });

    connect(&model, &CollectionModel::refreshed, this, &CollectionActions::updateEnabled);
    for (auto signal : {&Document::currentPuzzleChanged, &Document::extended})
        connect(&document, signal, this, &CollectionActions::updateEnabled);
    connect(&document, &Document::replaced, this, [this] {
        m_jobs.cancel();
        m_notices.dismiss(searchTopic);
    });
    // After any other edit, the offer would undo the wrong one.
    connect(document.undoStack(), &QUndoStack::indexChanged, this,
            [this] { m_notices.dismiss(removalTopic); });
    updateEnabled();
}

void CollectionActions::duplicateSelection()
{
    const PuzzleIndices chosen = risingSelection();
    if (std::ssize(chosen) > maxPuzzles - m_document.collection().puzzleCount())
        m_notices.inform(tooManyPuzzles());
    else
        m_document.duplicatePuzzles(chosen);
}

PuzzleIndices CollectionActions::risingSelection() const
{
    const PuzzleIndices selected = m_table.selectedPuzzles();
    // A comparison sort of a million would take longer than the window may pause.
    std::vector<std::uint8_t> isSelected(m_document.collection().puzzleCount());
    for (int index : selected)
        isSelected[index] = 1;
    PuzzleIndices rising;
    rising.reserve(selected.size());
    for (int index = 0; index < std::ssize(isSelected); ++index)
        if (isSelected[index] != 0)
            rising.push_back(index);
    return rising;
}

void CollectionActions::moveSelection(const std::function<int(int first)>& target)
{
    const PuzzleIndices chosen = risingSelection();
    if (chosen.empty())
        return;
    const int first = m_document.movePuzzles(chosen, target(chosen.front()));
    m_table.selectRows(first, static_cast<int>(chosen.size()));
}

void CollectionActions::askWhereToMove()
{
    bool accepted = false;
    const int number = QInputDialog::getInt(&m_table, tr("Move To"), tr("New number:"),
                                            m_document.currentIndex() + 1, 1,
                                            m_document.collection().puzzleCount(), 1, &accepted);
    if (accepted)
        moveSelection([number](int) { return number - 1; });
}

void CollectionActions::removeSelection()
{
    const PuzzleIndices chosen = risingSelection();
    remove(chosen, chosen.size() == 1
                       ? tr("Puzzle %L1 was removed.").arg(chosen.front() + 1)
                       : tr("%Ln puzzle(s) removed.", nullptr, static_cast<int>(chosen.size())));
}

void CollectionActions::dropSelection(int row)
{
    const PuzzleIndices chosen = risingSelection();
    const auto above = static_cast<int>(std::ranges::lower_bound(chosen, row) - chosen.begin());
    moveSelection([=](int /*first*/) { return row - above; });
}

void CollectionActions::keepSortedOrder()
{
    m_model.showAllRead();
    m_document.reorderPuzzles(m_model.shownPuzzles());
    m_table.sortByColumn(CollectionModel::Number, Qt::AscendingOrder);
}

void CollectionActions::askForTitle()
{
    QInputDialog dialog(m_table.window());
    dialog.setWindowTitle(tr("Title"));
    dialog.setLabelText(tr("Title of puzzle %L1:").arg(m_document.currentIndex() + 1));
    dialog.setTextValue(m_document.title());
    dialog.findChild<QLineEdit*>()->setMaxLength(longestTitle);
    dialog.resize(50 * dialog.fontMetrics().averageCharWidth(), 0);
    // Playing on through the collection may go to another puzzle behind the dialog.
    const int index = m_document.currentIndex();
    if (dialog.exec() == QDialog::Accepted && index < m_document.collection().puzzleCount()) {
        m_document.setCurrentIndex(index);
        m_document.setTitle(dialog.textValue());
    }
}

void CollectionActions::findRepeatsInBackground()
{
    m_jobs.cancel();
    m_notices.beginProgress(searchTopic, tr("Looking for duplicates…"),
                            [this] { m_jobs.cancel(); });
    m_jobs.start([this, collection = m_document.collection(),
                  games = m_games.snapshot(GameLinks::Use::Show),
                  revision = m_document.revision()](const Job& job) {
        const auto report = [&](int percent) {
            job.post([this, percent] { m_notices.setProgress(searchTopic, percent); });
        };
        job.post([this, revision,
                  repeats = findRepeats(collection, games, job.stopToken(), report)] {
            revision == m_document.revision() ? removeRepeats(repeats) : findRepeatsInBackground();
        });
    });
}

void CollectionActions::removeRepeats(const Repeats& repeats)
{
    m_notices.dismiss(searchTopic);
    QStringList lines{
        tr("%Ln duplicate(s) removed.", nullptr, static_cast<int>(repeats.indices.size()))};
    if (repeats.disguised > 0)
        lines << tr("%Ln of them had been relabelled or rearranged.", nullptr, repeats.disguised);
    // A saved puzzle that was typed over comes back, with its title.
    std::set<int> commented = repeats.withOwnComment;
    for (const SavedForms::TypedOver& each : m_document.typedOver())
        commented.erase(each.index);
    if (!commented.empty())
        lines << tr("With them went %Ln title(s) or comment(s).", nullptr,
                    static_cast<int>(commented.size()));
    if (repeats.indices.empty() && repeats.hasMetGames)
        m_notices.inform(tr("There are no duplicates. Puzzles with different games, entries or "
                            "pencil marks do not count."));
    else if (repeats.indices.empty())
        m_notices.inform(tr("There are no duplicates."));
    else
        remove(repeats.indices, lines.join(u'\n'));
}

void CollectionActions::remove(const PuzzleIndices& indices, const QString& text)
{
    const int revision = m_document.revision();
    QStringList lines{text};
    if (const int back = m_document.removePuzzles(indices); back > 0)
        lines << tr("%Ln saved puzzle(s) that had been typed over came back.", nullptr, back);
    if (m_document.revision() != revision)
        m_notices.post({.text = lines.join(u'\n'),
                        .buttons = {{tr("Undo"), [this] { m_document.undoStack()->undo(); }}},
                        .topic = removalTopic});
}

void CollectionActions::updateEnabled()
{
    const int count = m_document.collection().puzzleCount();
    const bool hasSeveral = count > 1;
    // The list's rows lag behind a file that is being read.
    const std::optional<int> row =
        m_model.isPlain() ? m_document.currentIndex() : m_model.rowOf(m_document.currentIndex());
    const int lastRow = (m_model.isPlain() ? count : m_model.rowCount()) - 1;
    m_actions.previousPuzzle->setEnabled(hasSeveral && row != 0);
    m_actions.nextPuzzle->setEnabled(hasSeveral && row != lastRow);
    m_actions.selectAll->setEnabled(hasSeveral);
    m_actions.goToPuzzle->setEnabled(hasSeveral);
    m_actions.removeDuplicates->setEnabled(hasSeveral);
    m_actions.keepOrder->setEnabled(hasSeveral && m_model.isSorted());
    for (QAction* action : {m_actions.moveUp, m_actions.moveDown, m_actions.moveTo})
        action->setEnabled(hasSeveral && m_model.isPlain());
}

} // namespace crosshatch::internal
