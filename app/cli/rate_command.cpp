#include "app/cli/answers.h"
#include "app/cli/subcommands.h"
#include "core/catalogue/catalogue.h"
#include "core/exact/result_word.h"
#include "core/path/puzzle_outcome.h"
#include "core/rating/board_outcome.h"
#include "core/rating/rating.h"

namespace crosshatch::internal {
namespace {

std::string ratingLine(const Position& position)
{
    std::string line = position.clues.toSdm() + '\t';
    const Board puzzle = puzzleBoard(position);
    const BoardOutcome known = outcomeOf(puzzle);
    if (known.outcome.verdict != Verdict::Unique)
        return line + resultWord(known.outcome) + '\n';
    const Rating rating = rate(puzzle, known.limits()).value();
    line += difficultyText(rating.difficulty) + '\t';
    line += levelId(rating.level);
    line += '\t';
    line += techniqueId(rating.hardest);
    return line + '\n';
}

} // namespace

Usage RateCommand::usage()
{
    return {
        .summary = tr("Rate each puzzle on the SE scale."),
        //: Leave the quoted words in English: the program prints them as they are.
        .details = tr("Each record gets one line, with tabs between the puzzle, its rating, its "
                      "level and its hardest technique. A puzzle without exactly one solution is "
                      "followed by \"Unsolvable\" or \"Multiple solutions\", and a record that "
                      "cannot be read gives \"Invalid\"."),
        .example = "puzzles.sdm --output ratings.tsv",
        .options = {Invocation::threadsOption()},
    };
}

void RateCommand::run(Invocation& invocation)
{
    answerEach(invocation, {.puzzle = ratingLine,
                            .badRecord = invalidLine,
                            .threads = invocation.threads(),
                            .batchSize = 8});
}

} // namespace crosshatch::internal
