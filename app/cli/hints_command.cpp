#include "app/cli/answers.h"
#include "app/cli/step_json.h"
#include "app/cli/subcommands.h"
#include "core/catalogue/catalogue.h"
#include "core/path/hints.h"
#include "core/rating/board_outcome.h"
#include "ui/model/game/pencil_marks.h"
#include "ui/text/outcome_sentences.h"
#include "ui/text/phrases.h"
#include "ui/text/transcript.h"

namespace crosshatch::internal {
namespace {

QString everyTechniqueId()
{
    QStringList ids;
    for (Technique technique : allTechniques)
        ids << QString::fromUtf8(techniqueId(technique));
    return Phrase::oneOf(ids);
}

QJsonValue finishJson(Consequence::Finish finish)
{
    switch (finish) {
    case Consequence::Finish::Singles:
        return "singles";
    case Consequence::Finish::Basics:
        return "basics";
    case Consequence::Finish::None:
        break;
    }
    return QJsonValue::Null;
}

/// Marks that have lost a true digit would give false steps. Input has named their cells.
Board boardForHints(Position position)
{
    if (!cellsLackingTrueMark(position).empty())
        dropUnsafeMarks(position, {});
    return Board(position);
}

std::string hintsJson(TechniqueSet techniques, const Position& position)
{
    const Board board = boardForHints(position);
    const std::vector<Step> found = availableSteps(board, techniques);
    QJsonArray steps;
    for (const Consequence& consequence : consequencesOf(found, board)) {
        QJsonObject step = stepJson(found[steps.size()], board);
        step.insert("places", consequence.places);
        step.insert("finishes", finishJson(consequence.finishes));
        steps.append(step);
    }
    return jsonLine({{"steps", steps}});
}

TechniqueSet chosenTechniques(const Invocation& invocation)
{
    if (!invocation.isSet("technique"))
        return TechniqueSet::all();
    TechniqueSet chosen;
    for (const QString& id : invocation.value("technique").split(',')) {
        const std::optional<Technique> technique = techniqueFromId(id.trimmed().toStdString());
        if (!technique)
            //: %1 is what the user gave, and %2 a list such as "a, b or c".
            throw CommandError{HintsCommand::tr("There is no technique '%1'. Choose from %2.")
                                   .arg(id, everyTechniqueId()),
                               true};
        chosen.insert(*technique);
    }
    return chosen;
}

QString noStepLine()
{
    return HintsCommand::tr("No step is available.") + '\n';
}

std::string hintsText(TechniqueSet techniques, const Position& position)
{
    const Board board = boardForHints(position);
    QString text;
    int number = 0;
    for (const Step& step : availableSteps(board, techniques))
        text += Transcript::numbered(++number, step, board);
    if (number == 0)
        text = noStepLine();
    if (const Verdict verdict = outcomeOf(Board(position)).outcome.verdict;
        verdict != Verdict::Unique)
        text += Transcript::line(OutcomeSentences::fault(position, verdict));
    return board.grid().toSdm() + '\n' + text.toStdString();
}

} // namespace

Usage HintsCommand::usage()
{
    return {
        .summary = tr("List every step that is available in each position."),
        .details = tr("The easiest come first, and none is applied. Entries and candidates in the "
                      "input count. If entries are wrong or true candidates are missing, a last "
                      "line names them."),
        .example = "--technique x-wing,swordfish position.sdx",
        .options =
            {{"json", tr("Print one JSON object a position, with each step's evidence.")},
             {"technique",
              //: %1 is a list of technique ids, which are not translated.
              tr("List only these techniques, separated by commas: %1.").arg(everyTechniqueId()),
              "ID[,ID...]"}},
        .reasonsFromMarks = true,
    };
}

void HintsCommand::run(Invocation& invocation)
{
    const TechniqueSet techniques = chosenTechniques(invocation);
    if (invocation.isSet("json"))
        answerInJson(invocation, std::bind_front(hintsJson, techniques));
    else
        answerInParagraphs(invocation, std::bind_front(hintsText, techniques));
}

} // namespace crosshatch::internal
