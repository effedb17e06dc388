#include "ui/widgets/collection/collection_actions.h"

#include "ui/model/files/block_reader.h"

#include <QInputDialog>

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr auto removalTopic = "removal";

} // namespace

CollectionActions::CollectionActions(Document& document, CollectionModel& model, PuzzleTable& table,
                                     const Actions& actions, NoticeBar& notices, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_model(model)
    , m_table(table)
    , m_actions(actions)
    , m_notices(notices)
{
    onTrigger(actions.nextPuzzle, this, [this] { m_table.step(1); });
    onTrigger(actions.previousPuzzle, this, [this] { m_table.step(-1); });
    onTrigger(actions.goToPuzzle, this, &CollectionActions::goToWanted);
    onTrigger(actions.addPuzzle, this,
              [this] { m_document.insertEmptyPuzzle(m_document.collection().puzzleCount()); });
    onTrigger(actions.insertPuzzle, this,
              [this] { m_document.insertEmptyPuzzle(m_document.currentIndex()); });
    onTrigger(actions.duplicatePuzzles, this, &CollectionActions::duplicateSelection);
    onTrigger(actions.removePuzzles, this, &CollectionActions::removeSelection);
    onTrigger(actions.moveUp, this, [this] { moveSelection([](int first) { return first - 1; }); });
    onTrigger(actions.moveDown, this,
              [this] { moveSelection([](int first) { return first + 1; }); });
    onTrigger(actions.moveTo, this, &CollectionActions::askWhereToMove);
    onTrigger(actions.removeDuplicates, this, &CollectionActions::removeRepeats);
    onTrigger(actions.exportSelection, this, [this] {
        if (const PuzzleIndices chosen = m_table.selectedPuzzles(); !chosen.empty())
            emit exportWanted(chosen);
    });

    onTrigger(actions.selectAll, this, [this] {
        m_actions.showList->setChecked(true);
        m_model.showAllRead();
        m_table.setFocus();
        m_table.selectAll();
    });
    connect(&table, &PuzzleTable::removalWanted, actions.removePuzzles, &QAction::trigger);
    connect(&table, &PuzzleTable::playWanted, actions.play, &QAction::trigger);
    connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CollectionActions::nameWhatIsExported);
    connect(actions.showList, &QAction::toggled, this, [this](bool isShown) {
        // No command is to act on rows that cannot be seen.
        if (!isShown)
            m_table.followDocument(false);
    });

    table.addActions({actions.copy, actions.selectAll, actions.insertPuzzle,
                      actions.duplicatePuzzles, actions.removePuzzles, actions.moveUp,
                      actions.moveDown, actions.moveTo, actions.exportSelection});
    table.setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&model, &CollectionModel::refreshed, this, &CollectionActions::updateEnabled);
    for (auto signal : {&Document::currentPuzzleChanged, &Document::extended})
        connect(&document, signal, this, &CollectionActions::updateEnabled);
    connect(&document, &Document::replaced, this, [this] { m_jobs.cancel(); });
    // After any other edit, the offer would undo the wrong one.
    connect(document.undoStack(), &QUndoStack::indexChanged, this,
            [this] { m_notices.dismiss(removalTopic); });
    updateEnabled();
    nameWhatIsExported();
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
    std::vector<bool> isSelected(m_document.collection().puzzleCount());
    for (int index : selected)
        isSelected[index] = true;
    PuzzleIndices rising;
    rising.reserve(selected.size());
    for (int index = 0; index < std::ssize(isSelected); ++index)
        if (isSelected[index])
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

void CollectionActions::removeRepeats()
{
    m_jobs.cancel();
    m_jobs.start([this, collection = m_document.collection(),
                  revision = m_document.revision()](const Job& job) {
        job.post([this, revision, repeats = findRepeats(collection, job.stopToken())] {
            if (revision != m_document.revision()) {
                removeRepeats();
                return;
            }
            QString text =
                tr("%Ln duplicate(s) removed.", nullptr, static_cast<int>(repeats.indices.size()));
            if (repeats.withOwnComment > 0)
                //: %1 is the sentence that says how many duplicates were removed.
                text = tr("%1 With them went %Ln title(s) or comment(s).", nullptr,
                          repeats.withOwnComment)
                           .arg(text);
            if (repeats.indices.empty())
                m_notices.inform(tr("There are no duplicates."));
            else
                remove(repeats.indices, text);
        });
    });
}

void CollectionActions::remove(const PuzzleIndices& indices, const QString& text)
{
    const int revision = m_document.revision();
    m_document.removePuzzles(indices);
    if (m_document.revision() != revision)
        m_notices.post({.text = text,
                        .buttons = {{tr("Undo"), [this] { m_document.undoStack()->undo(); }}},
                        .topic = removalTopic});
}

void CollectionActions::nameWhatIsExported()
{
    const bool isPart = m_table.hasSeveralSelected();
    m_actions.exportAll->setText(isPart ? tr("&Export the Selected Puzzles…")
                                        : tr("&Export All Puzzles…"));
    m_actions.exportSolutions->setText(isPart ? tr("Export Their So&lutions…")
                                              : tr("Export All So&lutions…"));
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
    for (QAction* action : {m_actions.moveUp, m_actions.moveDown, m_actions.moveTo})
        action->setEnabled(hasSeveral && m_model.isPlain());
}

} // namespace crosshatch::internal
