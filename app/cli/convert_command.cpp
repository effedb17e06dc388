#include "app/cli/convert_command.h"

#include "app/cli/answers.h"
#include "core/format/formats.h"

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
    QStringList ids;
    std::vector<Format> formats;
    for (const FormatInfo& info : formatTable)
        if (info.ownsExtension) {
            ids << QString::fromUtf8(info.id);
            formats.push_back(info.format);
        }
    PuzzleWriter writer(formats.at(invocation.choice("to", ids)));
    answerEach(invocation,
               {.puzzle = [&](const Position& position) { return writer.next({position.clues}); },
                .batchSize = 512});
}

} // namespace crosshatch::internal
