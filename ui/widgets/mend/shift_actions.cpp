#include "ui/widgets/mend/shift_actions.h"

#include "core/repair/slips.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {
namespace {

constexpr const char* shiftTopic = "shift";

void insertCell(Document& document, Cell cell, NoticeBar& notices)
{
    const Grid clues = document.puzzle().clues;
    const auto insert = [&document, cell, clues] {
        document.editClues(withCellInserted(clues, cell),
                           ShiftActions::tr("insert a cell at %1").arg(Phrase::cell(cell)), cell);
    };
    const Cell last = CellSet::all().last();
    if (!clues[last]) {
        insert();
        return;
    }
    notices.post({ShiftActions::tr("Inserting a cell would push the %1 in %2 off the grid.")
                      .arg(Phrase::digit(*clues[last]), Phrase::cellInFull(last)),
                  Notice::Tone::Warning,
                  {{ShiftActions::tr("Insert Anyway"), insert}},
                  shiftTopic});
}

} // namespace

void ShiftActions::bind(const Actions& actions, Workbench& bench, BoardView& board,
                        NoticeBar& notices)
{
    Document& document = bench.document();
    onTrigger(actions.insertCell, &board,
              [&] { insertCell(document, board.cursorCell(), notices); });
    onTrigger(actions.deleteCell, &board, [&] {
        const Cell cell = board.cursorCell();
        document.editClues(withCellDeleted(document.puzzle().clues, cell),
                           tr("delete the cell at %1").arg(Phrase::cell(cell)), cell);
    });
    QObject::connect(&bench, &Workbench::changed, &board, [&] {
        for (QAction* shift : {actions.insertCell, actions.deleteCell})
            shift->setEnabled(bench.mode() == Mode::Enter);
    });

    const auto withdrawWarning = [&notices] { notices.dismiss(shiftTopic); };
    QObject::connect(&document, &Document::puzzleEdited, &board, withdrawWarning);
    QObject::connect(&document, &Document::currentPuzzleChanged, &board, withdrawWarning);
}

} // namespace crosshatch::internal
