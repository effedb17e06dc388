#include "app/cli/answers.h"
#include "app/cli/step_json.h"
#include "app/cli/subcommands.h"
#include "core/exact/result_word.h"
#include "core/path/puzzle_outcome.h"
#include "core/rating/board_outcome.h"
#include "core/repair/questions.h"
#include "ui/text/outcome_sentences.h"
#include "ui/text/repair_sentences.h"
#include "ui/text/transcript.h"

namespace crosshatch::internal {
namespace {

/// Whether candidates are part of the puzzle, and rule out more than its clues do.
bool isNarrowedByCandidates(const Position& position)
{
    return puzzleBoard(position) != Board(position.clues);
}

/// Where candidates narrow the puzzle, its solutions are not those of its clues.
Diagnosis diagnosisOf(const Position& position)
{
    if (!isNarrowedByCandidates(position))
        return *diagnose(position.clues);
    Diagnosis diagnosis{.entry = position.clues, .verdict = puzzleOutcome(position).verdict};
    if (diagnosis.verdict != Verdict::Multiple)
        return diagnosis;
    const Diagnosis ofClues = *diagnose(position.clues);
    diagnosis.repairs = ofClues.repairs;
    diagnosis.variant = ofClues.variant;
    const auto breaksCandidates = [board = puzzleBoard(position)](const Repair& repair) {
        return outcomeOf(board, solveExactly(repair.mended)).outcome.verdict == Verdict::None;
    };
    std::erase_if(diagnosis.repairs, breaksCandidates);
    if (!diagnosis.variant)
        diagnosis.toCompare = cellsToCompare(position.clues, diagnosis.repairs);
    return diagnosis;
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
    QJsonObject object{{"verdict", verdictId(diagnosis.verdict)},
                       {"clashes", cellsJson(diagnosis.clashes)},
                       {"repairs", repairs},
                       {"compare", cellsJson(diagnosis.toCompare)}};
    if (diagnosis.variant)
        object["variant"] = diagnosis.variant == Variant::Diagonal ? "diagonal" : "windoku";
    return jsonLine(object);
}

std::string diagnosisText(const Position& position)
{
    const Diagnosis diagnosis = diagnosisOf(position);
    const Grid& entry = position.clues;
    const Position puzzle{.clues = entry, .notes = position.notes};
    QString text =
        Transcript::line(diagnosis.verdict != Verdict::Unique && isNarrowedByCandidates(puzzle)
                             ? OutcomeSentences::fault(puzzle, diagnosis.verdict)
                             : RepairSentences::finding(diagnosis));
    int number = 0;
    for (const Repair& repair : diagnosis.repairs)
        text += QString::number(++number) + ". "
                + Transcript::line(
                    {RepairSentences::cause(repair), RepairSentences::instruction(repair, entry)});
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
    if (invocation.isSet("json"))
        answerInJson(invocation, diagnosisJson);
    else
        answerInParagraphs(invocation, diagnosisText);
}

} // namespace crosshatch::internal
