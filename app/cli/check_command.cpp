#include "app/cli/check_command.h"

#include "app/cli/answers.h"
#include "app/cli/step_json.h"
#include "core/exact/result_word.h"
#include "core/path/puzzle_outcome.h"
#include "ui/text/repair_sentences.h"
#include "ui/text/transcript.h"

#include <QThread>

namespace crosshatch::internal {
namespace {

/// Where candidates are part of the puzzle and decide it, its clues are not to blame.
Diagnosis diagnosisOf(const Position& position)
{
    if (candidatesCount(position))
        if (const Verdict verdict = puzzleOutcome(position).verdict; verdict != Verdict::Multiple)
            return {.entry = position.clues, .verdict = verdict};
    return *diagnose(position.clues);
}

QJsonObject repairJson(const Repair& repair, const Grid& entry)
{
    QJsonArray changes;
    for (Cell cell : differingCells(entry, repair.mended))
        changes.append(QJsonArray{cell.row() + 1, cell.column() + 1, repair.mended.value(cell)});
    return {{"set", changes}, {"text", RepairSentences::instruction(repair, entry).text()}};
}

std::string diagnosisJson(const Position& position)
{
    const Diagnosis diagnosis = diagnosisOf(position);
    QJsonArray repairs;
    for (const Repair& repair : diagnosis.repairs)
        repairs.append(repairJson(repair, diagnosis.entry));
    return jsonLine({{"verdict", verdictId(diagnosis.verdict)},
                     {"clashes", cellsJson(diagnosis.clashes)},
                     {"repairs", repairs}});
}

std::string diagnosisText(const Position& position)
{
    const Diagnosis diagnosis = diagnosisOf(position);
    const Grid& entry = position.clues;
    QString text = Transcript::line(RepairSentences::finding(diagnosis));
    int number = 0;
    for (const Repair& repair : diagnosis.repairs)
        text += QString::number(++number) + ". "
                + Transcript::line({RepairSentences::cause(repair.slip),
                                    RepairSentences::instruction(repair, entry)});
    return entry.toSdm() + '\n' + text.toStdString();
}

} // namespace

Usage CheckCommand::usage()
{
    return {
        .summary = tr("Say what is wrong with each puzzle, and how it could be mended."),
        .details = tr("Repairs are listed likeliest first. Each one, applied alone, gives a puzzle "
                      "with exactly one solution."),
        .example = "typed.sdk",
        .options = {{"json", tr("Print one JSON object a puzzle.")}},
    };
}

void CheckCommand::run(Invocation& invocation)
{
    if (invocation.isSet("json")) {
        answerEach(invocation, {.puzzle = diagnosisJson,
                                .badRecord = jsonErrorLine,
                                .threads = QThread::idealThreadCount()});
        return;
    }
    const char* gap = "";
    const auto text = [&](const Position& position) {
        return std::exchange(gap, "\n") + diagnosisText(position);
    };
    answerEach(invocation, {.puzzle = text});
}

} // namespace crosshatch::internal
