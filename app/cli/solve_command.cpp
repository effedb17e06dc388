#include "app/cli/answers.h"
#include "app/cli/subcommands.h"
#include "core/exact/batch.h"
#include "core/exact/result_word.h"
#include "core/path/puzzle_outcome.h"
#include "core/rating/quick_singles.h"

namespace crosshatch::internal {
namespace {

std::string solutionLine(const Position& position)
{
    return resultWord(puzzleOutcome(position)) + '\n';
}

std::string singlesSolutionLine(const Position& position)
{
    Board board = puzzleBoard(position);
    placeSinglesWithin(board, anyDifficulty);
    if (board.isFull() && position.clues.clashes().empty())
        return board.grid().toSdm() + '\n';
    const Outcome outcome = puzzleOutcome(position);
    return (outcome.verdict == Verdict::Unique ? "Stuck" : resultWord(outcome)) + '\n';
}

} // namespace

Usage SolveCommand::usage()
{
    return {
        .summary = tr("Print each puzzle's solution."),
        //: Leave the quoted words in English: the program prints them as they are.
        .details = tr("Each record gets one line: the 81 digits of its solution, \"Unsolvable\",\n"
                      "\"Multiple solutions\", or \"Invalid\" if it cannot be read."),
        .example = "puzzles.sdm --output solutions.sdm",
        //: Leave "Stuck" in English.
        .options = {{"singles", tr("Use naked and hidden singles only, and print \"Stuck\" where "
                                   "they do not reach the solution.")},
                    Invocation::threadsOption()},
    };
}

void SolveCommand::run(Invocation& invocation)
{
    // A batch holds all that one read brings, because few, large writes cost least.
    Answers answers{.puzzle = solutionLine,
                    .badRecord = invalidLine,
                    .threads = invocation.threads(),
                    .batchSize = 2 * BulkSolver::idealCount};
    if (invocation.isSet("singles"))
        answers.puzzle = singlesSolutionLine;
    else
        answers.manyPuzzles = answerBatch;
    answerEach(invocation, answers);
}

} // namespace crosshatch::internal
