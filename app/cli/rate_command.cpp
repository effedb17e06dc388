#include "app/cli/answers.h"
#include "app/cli/subcommands.h"
#include "core/catalogue/catalogue.h"
#include "core/exact/result_word.h"
#include "core/path/puzzle_outcome.h"
#include "core/rating/board_outcome.h"
#include "core/rating/typical_time.h"
#include "core/se/se_rating.h"

namespace crosshatch::internal {
namespace {

/// In the order of the words of --scale.
enum class RatingScale : std::uint8_t { Time, Se, Own };

std::string ratingLine(RatingScale scale, const Position& position)
{
    std::string line = position.clues.toSdm() + '\t';
    const Board puzzle = puzzleBoard(position);
    const BoardOutcome known = outcomeOf(puzzle);
    if (known.outcome.verdict != Verdict::Unique)
        return line + resultWord(known.outcome) + '\n';
    if (scale == RatingScale::Time)
        return line + std::to_string(typicalSeconds(puzzle).value()) + '\n';
    if (scale == RatingScale::Se)
        return line + difficultyText(seRating(puzzle).value()) + '\n';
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
        .summary = tr("Say how hard each puzzle is."),
        //: Leave the quoted words in English: the program prints them as they are.
        .details = tr("Each record gets one line, with tabs between the puzzle, its rating, its "
                      "level and its hardest technique. A puzzle without exactly one solution is "
                      "followed by \"Unsolvable\" or \"Multiple solutions\", and a record that "
                      "cannot be read gives \"Invalid\"."),
        .example = "puzzles.sdm --output ratings.tsv",
        .options =
            {//: Leave "time" and "se" in English.
             {"scale",
              tr("Print the puzzle and one number: with time, the seconds that people typically "
                 "take, and with se, Sudoku Explainer's rating."),
              "SCALE"},
             Invocation::threadsOption()},
    };
}

void RateCommand::run(Invocation& invocation)
{
    const auto scale = static_cast<RatingScale>(
        invocation.choice("scale", {"time", "se"}, static_cast<int>(RatingScale::Own)));
    answerEach(invocation, {.puzzle = std::bind_front(ratingLine, scale),
                            .badRecord = invalidLine,
                            .threads = invocation.threads(),
                            .batchSize = 8});
}

} // namespace crosshatch::internal
