#include "ui/model/recap/recap_text.h"

#include "core/techniques/singles.h"
#include "ui/text/phrases.h"
#include "ui/text/rating_names.h"
#include "ui/text/technique_text.h"

namespace crosshatch::internal {

QString RecapText::title(const Recap& recap)
{
    return recap.attempt.isWhole && recap.seconds > 0
               ? tr("Solved in %1").arg(Phrase::clock(recap.seconds))
               : tr("Solved!");
}

QString RecapText::summary(const Recap& recap)
{
    if (!recap.hasDigits)
        return tr("Every digit is right. Well done.");
    Sentence text;
    const auto say = [&text](const QString& words) { text += Sentence(words); };
    if (recap.typicalSeconds)
        //: %1 is such as "about 9 minutes"
        say(tr("Players take %1.")
                .arg(RatingNames::typicalTime(*recap.typicalSeconds, recap.level)));
    if (!recap.attempt.isWhole)
        say(tr("This review begins with %n cell(s) to go.", nullptr,
               Board(recap.attempt.turns.front().position).openCells().size()));
    else if (recap.attempt.followsRestart)
        say(tr("This review begins where you started again."));
    const int hints = recap.count(RecapLine::Kind::Hint);
    const int slips = recap.count(RecapLine::Kind::Slip);
    //: Such as "No hints, 1 slip."
    say(tr("%1, %2.").arg(hints == 0 ? tr("No hints") : tr("%n hint(s)", nullptr, hints),
                          slips == 0 ? tr("no slips") : tr("%n slip(s)", nullptr, slips)));
    if (recap.count(RecapLine::Kind::Watched) > 0)
        say(tr("You looked at the steps or the solution."));
    if (!recap.given.empty())
        say(tr("%n digit(s) were filled in for you.", nullptr, recap.given.size()));
    return text.text();
}

RecapText::Line RecapText::line(const RecapLine& line)
{
    const QString cell = Phrase::cellInFull(line.cell);
    const QString stage =
        tr("With %n cell(s) to go", nullptr, Board(line.position).openCells().size());
    switch (line.kind) {
    case RecapLine::Kind::Pause:
        //: %1 is such as "row 5, column 5"
        return {tr("Before %1").arg(cell), Phrase::clock(line.length), whatWasThere(line)};
    case RecapLine::Kind::Slip:
        return {tr("The %1 in %2").arg(Phrase::digit(line.wrong->digit), cell), tr("slip"),
                tr("It stood for %n move(s).", nullptr, line.length)};
    case RecapLine::Kind::Hint:
        return {stage, tr("hint"), whatWasThere(line)};
    case RecapLine::Kind::Watched:
        break;
    }
    //: The user looked at the solver's steps, or at the solution
    return {stage, tr("watched"), whatWasThere(line)};
}

QString RecapText::whatWasThere(const RecapLine& line)
{
    if (line.wrong)
        return tr("A wrong %1 stood in %2.")
            .arg(Phrase::digit(line.wrong->digit), Phrase::cellInFull(line.wrong->cell));
    const Step* step = line.hardestStep();
    if (step == nullptr)
        return {};
    if (!isSingle(step->technique))
        //: %1 is a technique
        return tr("There was no single. One way on: %1.").arg(TechniqueText::name(step->technique));
    if (step->technique == Technique::NakedSingle)
        return tr("%n naked single(s) were waiting.", nullptr, line.singles);
    if (step->difficulty == lastCellDifficulty)
        return tr("A row, column or box had just one empty cell.");
    if (step->difficulty == boxSingleDifficulty
        && mergedMarks(*step, Role::RemovedEarlier).cells.empty())
        return tr("The digit %1 could be cross-hatched.").arg(Phrase::digit(step->placed->digit));
    return tr("%n hidden single(s) were waiting.", nullptr, line.singles);
}

} // namespace crosshatch::internal
