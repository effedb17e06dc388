#include "app/cli/answers.h"
#include "app/cli/step_json.h"
#include "app/cli/subcommands.h"
#include "core/path/puzzle_outcome.h"
#include "core/traits/canonical_form.h"
#include "ui/io/formats/format_table.h"
#include "ui/model/collection/packed_grid.h"

#include <set>

namespace crosshatch::internal {
namespace {

std::string recordJson(const Record& record)
{
    const Position& position = *record.position();
    QJsonArray marks;
    for (Cell cell : CellSet::all())
        marks << QString::fromStdString(groupText(position.notes[cell]));
    return jsonLine({{"puzzle", QString::fromStdString(position.clues.toSdm())},
                     {"entries", QString::fromStdString(position.entries.toSdm())},
                     {"marks", marks},
                     {"title", QString::fromStdU32String(record.title)},
                     {"doubtful", cellsJson(record.doubtful)}});
}

} // namespace

Usage ConvertCommand::usage()
{
    return {
        .summary = tr("Write the puzzles in another format."),
        .details =
            tr("Without --json only the clues are written, so a puzzle that needs its candidates, "
               "such "
               "as a Sukaku, is reported and left out. The format of the input is found from its "
               "content."),
        .example = "--to ss forum-post.txt",
        .options = {{"to", tr("The format to write: sdm (the default), sdk or ss."), "FORMAT"},
                    {"json", tr("Write one JSON object a line, with each puzzle's clues, entries, "
                                "pencil marks, title and doubtful cells.")},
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
    for (const FormatInfo& info : formatTable())
        if (info.ownsExtension()) {
            ids << QString::fromUtf8(info.id);
            formats.push_back(info.format.value_or(Format::Sdm));
        }
    PuzzleWriter writer(formats.at(invocation.choice("to", ids)));
    const bool dropsRepeats = invocation.isSet("unique");
    std::set<PackedGrid> forms;
    // Where candidates are part of a puzzle, its clues do not tell whether it is a repeat.
    const auto isRepeat = [&](const Position& position) {
        return dropsRepeats && !candidatesCount(position)
               && !forms.insert(PackedGrid::of(canonicalForm(position.clues))).second;
    };
    if (invocation.isSet("json")) {
        if (invocation.isSet("to"))
            throw CommandError{tr("--json and --to cannot be used together."), true};
        const auto json = [&](const Record& record) {
            return isRepeat(*record.position()) ? std::string() : recordJson(record);
        };
        return answerEach(invocation,
                          {.record = json, .badRecord = jsonErrorLine, .batchSize = 512});
    }
    const auto convert = [&](const Position& position) {
        return isRepeat(position) ? std::string() : writer.next({position.clues});
    };
    const auto refusal = [](const Position& position) {
        return candidatesCount(position) ? tr("The candidates are part of this puzzle, and its "
                                              "clues alone would be another one.")
                                         : QString();
    };
    answerEach(invocation, {.puzzle = convert, .refusal = refusal, .batchSize = 512});
}

} // namespace crosshatch::internal
