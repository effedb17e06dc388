#include "app/cli/convert_command.h"

#include "app/cli/answers.h"
#include "core/format/formats.h"
#include "core/path/puzzle_outcome.h"
#include "core/traits/canonical_form.h"
#include "ui/model/collection/packed_grid.h"

#include <set>

namespace crosshatch::internal {

Usage ConvertCommand::usage()
{
    return {
        .summary = tr("Write the puzzles in another format."),
        .details = tr(
            "Only the clues are written, so a puzzle that needs its candidates, such as a Sukaku, "
            "is reported and left out. The format of the input is found from its content."),
        .example = "--to ss forum-post.txt",
        .options = {{"to", tr("The format to write: sdm (the default), sdk or ss."), "FORMAT"},
                    {"unique",
                     tr("Leave out each puzzle that is an earlier one relabelled, transposed, or "
                        "with its bands, stacks, rows or columns permuted.")}},
        .mayReplaceInput = true,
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
    const bool dropsRepeats = invocation.isSet("unique");
    std::set<PackedGrid> forms;
    const auto convert = [&](const Position& position) {
        const bool isRepeat =
            dropsRepeats && !forms.insert(PackedGrid::of(canonicalForm(position.clues))).second;
        return isRepeat ? std::string() : writer.next({position.clues});
    };
    const auto refusal = [](const Position& position) {
        return candidatesCount(position) ? tr("The candidates are part of this puzzle, and its "
                                              "clues alone would be another one.")
                                         : QString();
    };
    answerEach(invocation, {.puzzle = convert, .refusal = refusal, .batchSize = 512});
}

} // namespace crosshatch::internal
