#include "app/cli/convert_command.h"

#include "app/cli/answers.h"
#include "core/format/writer.h"

namespace crosshatch::internal {

Usage ConvertCommand::usage()
{
    return {
        .summary = tr("Write the puzzles in another format."),
        .details = tr("Only the clues are written. The format of the input is found from its "
                      "content."),
        .example = "--to ss forum-post.txt",
        .options = {{"to", tr("The format to write: sdm (the default), sdk or ss."), "FORMAT"}},
    };
}

void ConvertCommand::run(Invocation& invocation)
{
    static constexpr std::array formats{Format::Sdm, Format::Sdk, Format::Ss};
    PuzzleWriter writer(formats.at(invocation.choice("to", {"sdm", "sdk", "ss"})));
    answerEach(invocation,
               {.puzzle = [&](const Position& position) { return writer.next({position.clues}); },
                .batchSize = 512});
}

} // namespace crosshatch::internal
