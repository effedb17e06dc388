#include "ui/widgets/mend/shift_actions.h"

#include "core/repair/slips.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {
namespace {

constexpr const char* shiftTopic = "shift";

} // namespace

ShiftActions::ShiftActions(const Actions& actions, Workbench& bench, BoardView& board,
                           NoticeBar& notices)
    : QObject(&board)
    , m_document(bench.document())
    , m_board(board)
    , m_notices(notices)
{
    onTrigger(actions.insertCell, this, &ShiftActions::insertCell);
    onTrigger(actions.deleteCell, this, &ShiftActions::deleteCell);
    connect(&bench, &Workbench::changed, this, [&bench, &actions] {
        for (QAction* shift : {actions.insertCell, actions.deleteCell})
            shift->setEnabled(bench.mode() == Mode::Enter);
    });
    const auto withdrawWarning = [this] { m_notices.dismiss(shiftTopic); };
    connect(&m_document, &Document::puzzleEdited, this, withdrawWarning);
    connect(&m_document, &Document::currentPuzzleChanged, this, withdrawWarning);
}

void ShiftActions::insertCell()
{
    const Cell cell = m_board.cursorCell();
    const Grid clues = m_document.puzzle().clues;
    const auto insert = [this, cell, clues] {
        m_document.editClues(withCellInserted(clues, cell),
                             tr("insert a cell at %1").arg(Phrase::cell(cell)), cell);
    };
    const Cell last = CellSet::all().last();
    if (!clues[last]) {
        insert();
        return;
    }
    m_notices.post({tr("Inserting a cell would push the %1 in %2 off the grid.")
                        .arg(Phrase::digit(*clues[last]), Phrase::cellInFull(last)),
                    Notice::Tone::Warning,
                    {{tr("Insert Anyway"), insert}},
                    shiftTopic});
}

void ShiftActions::deleteCell()
{
    const Cell cell = m_board.cursorCell();
    m_document.editClues(withCellDeleted(m_document.puzzle().clues, cell),
                         tr("delete the cell at %1").arg(Phrase::cell(cell)), cell);
}

} // namespace crosshatch::internal
