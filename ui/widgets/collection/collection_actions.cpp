#include "ui/widgets/collection/collection_actions.h"

#include "ui/model/files/block_reader.h"
#include "ui/widgets/common/menus.h"

#include <QInputDialog>

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr auto removalTopic = "removal";

} // namespace

CollectionActions::CollectionActions(Document& document, CollectionModel& model, PuzzleTable& table,
                                     QMenu* menu, NoticeBar& notices, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_model(model)
    , m_table(table)
    , m_menu(menu)
    , m_notices(notices)
{
    m_needSeveral = {
        add("nextPuzzle", tr("&Next Puzzle"), {Qt::Key_PageDown}, [this] { m_table.step(1); }),
        add("previousPuzzle", tr("&Previous Puzzle"), {Qt::Key_PageUp},
            [this] { m_table.step(-1); }),
        add("goToPuzzle", tr("&Go to Puzzle…"), {Qt::CTRL | Qt::Key_G},
            [this] { emit goToWanted(); }),
    };
    menu->addSeparator();
    addEdits();
    menu->addSeparator();
    addMoves();
    menu->addSeparator();
    m_needSeveral << add("removeDuplicates", tr("Remove Dup&licates"), {},
                         [this] { removeRepeats(); });
    table.addAction(add("exportSelection", tr("&Export Selection…"), {}, [this] {
        if (const PuzzleIndices chosen = m_table.selectedPuzzles(); !chosen.empty())
            emit exportWanted(chosen);
    }));
    menu->addSeparator();

    table.setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&model, &CollectionModel::refreshed, this, &CollectionActions::updateEnabled);
    connect(&document, &Document::replaced, this, [this] { m_jobs.cancel(); });
    // After any other edit, the offer would undo the wrong one.
    connect(document.undoStack(), &QUndoStack::indexChanged, this,
            [this] { m_notices.dismiss(removalTopic); });
    updateEnabled();
}

QAction* CollectionActions::add(const char* name, const QString& text,
                                const QList<QKeySequence>& keys, const std::function<void()>& run)
{
    QAction* action = addMenuAction(m_menu, name, text, keys);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void CollectionActions::addEdits()
{
    add("addPuzzle", tr("&Add Puzzle"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [this] { m_document.insertEmptyPuzzle(m_document.collection().puzzleCount()); });
    QAction* insert = add("insertPuzzle", tr("&Insert Puzzle Before"), {},
                          [this] { m_document.insertEmptyPuzzle(m_document.currentIndex()); });
    QAction* duplicate = add("duplicatePuzzles", tr("&Duplicate"), {Qt::CTRL | Qt::Key_D}, [this] {
        const PuzzleIndices chosen = risingSelection();
        if (std::ssize(chosen) > maxPuzzles - m_document.collection().puzzleCount())
            m_notices.inform(tooManyPuzzles());
        else
            m_document.duplicatePuzzles(chosen);
    });
    QAction* removal = add("removePuzzles", tr("&Remove"), {Qt::CTRL | Qt::Key_Delete},
                           [this] { removeSelection(); });
    m_table.addActions({insert, duplicate, removal});
}

void CollectionActions::addMoves()
{
    m_needPlainOrder = {
        add("moveUp", tr("Move &Up"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Up},
            [this] { moveSelection([](int first) { return first - 1; }); }),
        add("moveDown", tr("Move Do&wn"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Down},
            [this] { moveSelection([](int first) { return first + 1; }); }),
        add("moveTo", tr("&Move to…"), {}, [this] { askWhereToMove(); }),
    };
    m_table.addActions(m_needPlainOrder);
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
                text = tr("%1 With them went %Ln title(s) or note(s).", nullptr,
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

void CollectionActions::updateEnabled()
{
    const bool hasSeveral = m_document.collection().puzzleCount() > 1;
    for (QAction* action : std::as_const(m_needSeveral))
        action->setEnabled(hasSeveral);
    for (QAction* action : std::as_const(m_needPlainOrder))
        action->setEnabled(hasSeveral && m_model.isPlain());
}

} // namespace crosshatch::internal
