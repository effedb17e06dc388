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
        say(tr("This review and its counts cover only the last %n cell(s).", nullptr,
               Board(recap.attempt.turns.front().position).openCells().size()));
    else if (recap.attempt.followsRestart)
        say(tr("This review begins where you started again."));
    const int hints = recap.count(RecapLine::Kind::Hint);
    const int slips = recap.count(RecapLine::Kind::Slip);
    //: Such as "No hints, 1 slip."
    say(tr("%1, %2.").arg(hints == 0 ? tr("No hints") : tr("%n hint(s)", nullptr, hints),
                          slips == 0 ? tr("no slips") : tr("%n slip(s)", nullptr, slips)));
    if (recap.count(RecapLine::Kind::Watched) > 0)
        say(watched());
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
        // A pause may also end with a digit being taken out.
        return {line.position.entries[line.cell] ? stage
                                                 //: %1 is such as "row 5, column 5"
                                                 : tr("Before %1").arg(cell),
                Phrase::clock(line.length), whatWasThere(line)};
    case RecapLine::Kind::Slip:
        return {tr("The %1 in %2").arg(Phrase::digit(line.wrong->digit), cell), tr("slip"),
                tr("It stood for %n move(s).", nullptr, line.length)};
    case RecapLine::Kind::Hint:
        return {stage, tr("hint"), whatWasThere(line)};
    case RecapLine::Kind::Watched:
        break;
    }
    //: The user looked at the solver's steps, or at the solution
    return {stage, tr("watched"), (Sentence(watched()) += Sentence(whatWasThere(line))).text()};
}

QString RecapText::watched()
{
    return tr("You looked at the steps or the solution.");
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
        return tr("There was no single. This would have helped: %1.")
            .arg(TechniqueText::name(step->technique));
    const QString cell = Phrase::cellInFull(step->placed->cell);
    if (step->technique == Technique::NakedSingle)
        return line.singles == 1 ? tr("A naked single was waiting in %1.").arg(cell)
                                 : tr("Several naked singles were waiting, one in %1.").arg(cell);
    if (step->difficulty == lastCellDifficulty)
        return tr("The last empty cell of a row, column or box was in %1.").arg(cell);
    if (step->difficulty == boxSingleDifficulty
        && mergedMarks(*step, Role::RemovedEarlier).cells.empty())
        return tr("The %1 in %2 could be cross-hatched.")
            .arg(Phrase::digit(step->placed->digit), cell);
    return line.singles == 1 ? tr("A hidden single was waiting in %1.").arg(cell)
                             : tr("Several hidden singles were waiting, one in %1.").arg(cell);
}

} // namespace crosshatch::internal
