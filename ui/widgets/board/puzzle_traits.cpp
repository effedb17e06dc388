#include "ui/widgets/board/puzzle_traits.h"

#include "core/traits/clue_traits.h"
#include "ui/text/trait_sentences.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

void bindPuzzleTraits(QAction* action, Workbench& bench, BoardView& board, NoticeBar& notices)
{
    static constexpr auto topic = "traits";
    onTrigger(action, &board, [&] {
        const Grid& clues = bench.clues();
        const Verdict verdict = solveExactly(clues).verdict;
        const CellSet redundant = verdict == Verdict::Unique ? redundantClues(clues) : CellSet();
        bench.playback().stop();
        board.pointOut(redundant);
        notices.post({.text = TraitSentences::symmetry(clues.filledCells()) + u'\n'
                              + TraitSentences::redundancy(verdict, redundant),
                      .topic = topic});
    });
    action->setEnabled(false);
    QObject::connect(&bench, &Workbench::changed, &board,
                     [action, &bench, &notices](const Workbench::Change& change) {
                         action->setEnabled(bench.clues() != Grid());
                         if (change.isNewPuzzle || !change.edited.empty())
                             notices.dismiss(topic);
                     });
}

} // namespace crosshatch::internal
