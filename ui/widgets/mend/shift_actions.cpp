#include "ui/widgets/mend/shift_actions.h"

#include "core/repair/slips.h"
#include "ui/text/phrases.h"
#include "ui/widgets/common/menus.h"

namespace crosshatch::internal {
namespace {

constexpr const char* shiftTopic = "shift";

} // namespace

ShiftActions::ShiftActions(QMenu* menu, Document& document, const Attempt& attempt,
                           BoardView& board, NoticeBar& notices)
    : QObject(&board)
    , m_document(document)
    , m_board(board)
    , m_notices(notices)
{
    menu->addSeparator();
    connect(addMenuAction(menu, "insertCell", tr("&Insert Cell, Shifting Right"),
                          {Qt::CTRL | Qt::SHIFT | Qt::Key_Right}),
            &QAction::triggered, this, &ShiftActions::insertCell);
    connect(addMenuAction(menu, "deleteCell", tr("Delete Cell, Shifting &Left"),
                          {Qt::CTRL | Qt::SHIFT | Qt::Key_Left}),
            &QAction::triggered, this, &ShiftActions::deleteCell);

    connect(&attempt, &Attempt::activeChanged, this, [&attempt, shifts = menu->actions().last(2)] {
        for (QAction* shift : shifts)
            shift->setEnabled(!attempt.isActive());
    });
    const auto withdrawWarning = [this] { m_notices.dismiss(shiftTopic); };
    connect(&document, &Document::puzzleEdited, this, withdrawWarning);
    connect(&document, &Document::currentPuzzleChanged, this, withdrawWarning);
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
                        .arg(Phrase::digit(*clues[last]), Phrase::cell(last)),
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
