#include "ui/widgets/board/puzzle_traits.h"

#include "core/se/se_rating.h"
#include "core/traits/clue_traits.h"
#include "ui/model/jobs/job_queue.h"
#include "ui/text/rating_names.h"
#include "ui/text/trait_sentences.h"
#include "ui/widgets/common/actions.h"

namespace crosshatch::internal {

void bindPuzzleTraits(QAction* action, Workbench& bench, BoardView& board, NoticeBar& notices)
{
    static constexpr auto topic = "traits";
    const auto jobs = std::make_shared<JobQueue>();
    onTrigger(action, &board, [&, jobs] {
        const Grid& clues = bench.clues();
        const Verdict verdict = solveExactly(clues).verdict;
        const CellSet redundant = verdict == Verdict::Unique ? redundantClues(clues) : CellSet();
        bench.playback().stop();
        board.pointOut(redundant);
        const QString text = TraitSentences::symmetry(clues.filledCells()) + u'\n'
                             + TraitSentences::redundancy(verdict, redundant);
        jobs->cancel();
        if (bench.outcome().verdict != Verdict::Unique)
            return notices.post({.text = text, .topic = topic});
        notices.post({.text = RatingNames::awaitedSeRating() + u'\n' + text, .topic = topic});
        jobs->start([&notices, text, puzzle = Board(bench.puzzle())](const Job& job) {
            if (const std::optional<Difficulty> rating = seRating(puzzle, job.stopToken()))
                job.post([&notices, text, rating] {
                    notices.reword(topic, RatingNames::seRating(*rating) + u'\n' + text);
                });
        });
    });
    action->setEnabled(false);
    QObject::connect(&bench, &Workbench::changed, &board,
                     [action, jobs, &bench, &notices](const Workbench::Change& change) {
                         action->setEnabled(bench.clues() != Grid());
                         if (change.isNewPuzzle || !change.edited.empty()) {
                             jobs->cancel();
                             notices.dismiss(topic);
                         }
                     });
}

} // namespace crosshatch::internal
