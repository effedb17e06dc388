#include "app/cli/steps_command.h"

#include "app/cli/answers.h"
#include "app/cli/step_json.h"
#include "core/path/puzzle_outcome.h"
#include "core/path/walkthrough.h"
#include "ui/text/outcome_sentences.h"
#include "ui/text/transcript.h"

#include <QThread>

namespace crosshatch::internal {
namespace {

std::string walkthroughJson(const Position& puzzle, const WalkOptions& options)
{
    const Board start = puzzleBoard(puzzle);
    const Walkthrough walk = walkThrough(start, options);
    return jsonLine({{"puzzle", QString::fromStdString(puzzle.clues.toSdm())},
                     {"verdict", verdictId(walk.outcome.verdict)},
                     {"solved", walk.ending == Ending::Solved},
                     {"steps", pathJson(walk.steps, start)}});
}

std::string walkthroughText(const Position& puzzle, const WalkOptions& options)
{
    Board board = puzzleBoard(puzzle);
    const Walkthrough walk = walkThrough(board, options);
    QString text = Transcript::path(walk.steps, board);
    for (const Step& step : walk.steps)
        applyStep(step, board);
    text += Transcript::line(OutcomeSentences::ending(walk, board, options.techniques));
    return puzzle.clues.toSdm() + '\n' + text.toStdString();
}

} // namespace

Usage StepsCommand::usage()
{
    return {
        .summary = tr("Explain how to solve each puzzle, step by step."),
        .details = tr("The sentences are the same as the window's. The last line says how the "
                      "puzzle ends."),
        .example = "--order hidden-first puzzle.sdk",
        .options = {{"json", tr("Print one JSON object a puzzle, with each step's evidence.")},
                    {"order",
                     tr("Which singles to look for first: naked-first (the default), hidden-first, "
                        "or natural, which scans as a person does."),
                     "ORDER"}},
    };
}

void StepsCommand::run(Invocation& invocation)
{
    const WalkOptions options{.order = static_cast<SinglesOrder>(invocation.choice(
                                  "order", {"naked-first", "hidden-first", "natural"}))};
    if (invocation.isSet("json")) {
        const auto json = [&](const Position& position) {
            return walkthroughJson(position, options);
        };
        answerEach(
            invocation,
            {.puzzle = json, .badRecord = jsonErrorLine, .threads = QThread::idealThreadCount()});
        return;
    }
    const char* gap = "";
    const auto text = [&](const Position& position) {
        return std::exchange(gap, "\n") + walkthroughText(position, options);
    };
    answerEach(invocation, {.puzzle = text});
}

} // namespace crosshatch::internal
