#include "ui/text/repair_sentences.h"

#include "ui/text/phrases.h"

namespace crosshatch::internal {
namespace {

constexpr int mostCellsToName = 6;
constexpr int mostClashesToNameInFull = 2;

Phrase namesOf(CellSet cells, RepairSentences::CellNames names)
{
    return names == RepairSentences::CellNames::Short ? Phrase::cells(cells)
                                                      : Phrase::cellsInFull(cells);
}

} // namespace

Explanation RepairSentences::finding(const Diagnosis& diagnosis, CellNames names)
{
    if (diagnosis.verdict == Verdict::Unique)
        return {tr("One solution"), Sentence(tr("There is nothing to mend."))};
    return {.title = verdict(diagnosis),
            .opening = symptom(diagnosis, names),
            .conclusion = advice(diagnosis, names)};
}

Sentence RepairSentences::instruction(const Repair& repair, const Grid& entry, CellNames names)
{
    const Cell added = repair.restored.value_or(repair.first);
    return Sentence(patternOf(repair), {{"first", namesOf({repair.first}, names)},
                                        {"last", namesOf({repair.last}, names)},
                                        {"old", QString::number(entry.value(repair.first))},
                                        {"added", namesOf({added}, names)},
                                        {"new", QString::number(repair.mended.value(added))}});
}

QString RepairSentences::cause(Slip slip)
{
    const std::array causes{tr("Wrong digit"),       tr("One clue too many"),  tr("Clue left out"),
                            tr("Clue one cell off"), tr("Neighbours swapped"), tr("Blank missed"),
                            tr("Blank typed twice")};
    return causes[static_cast<int>(slip)];
}

QString RepairSentences::verdict(const Diagnosis& diagnosis)
{
    const auto count = static_cast<int>(diagnosis.solutions.size());
    if (diagnosis.verdict == Verdict::None)
        return tr("No solution");
    return diagnosis.hasMoreSolutions ? tr("Over %Ln solution(s)", nullptr, count)
                                      : tr("%Ln solution(s)", nullptr, count);
}

Sentence RepairSentences::symptom(const Diagnosis& diagnosis, CellNames names)
{
    if (diagnosis.verdict == Verdict::Multiple)
        return Sentence(tr("A proper puzzle has only one. These differ in [extra:%n cell(s)].",
                           nullptr, diagnosis.undecided.size()));
    if (diagnosis.clashes.empty())
        return Sentence(tr("No clues clash, but the grid cannot be completed."));
    if (diagnosis.clashes.size()
        > (names == CellNames::Short ? mostCellsToName : mostClashesToNameInFull))
        return Sentence(tr("[removed:%n clue(s)] clash.", nullptr, diagnosis.clashes.size()));
    return Sentence(tr("The clues in [removed:{cells}] clash."),
                    {{"cells", namesOf(diagnosis.clashes, names)}});
}

Sentence RepairSentences::advice(const Diagnosis& diagnosis, CellNames names)
{
    const CellSet suspects = diagnosis.suspects;
    if (diagnosis.repairs.empty() && diagnosis.entry.filledCells().size() < fewestCluesOfAnyPuzzle)
        return Sentence(tr("A puzzle needs at least %n clue(s).", nullptr, fewestCluesOfAnyPuzzle));
    if (diagnosis.repairs.empty())
        return Sentence(tr("No single slip explains this, so there may be several. Compare the "
                           "grid with the original, row by row."));
    if (suspects.empty())
        return Sentence(diagnosis.verdict == Verdict::Multiple
                            ? tr("Look in the original for a clue that you left out.")
                            : tr("No cell stands out. Compare the repairs with the original."));
    if (suspects.size() <= mostCellsToName)
        return Sentence(tr("First compare [witness:{cells}] with the original."),
                        {{"cells", namesOf(suspects, names)}});
    return Sentence(
        tr("First compare the cells [witness:from {first} to {last}] with the original."),
        {{"first", namesOf({suspects.first()}, names)},
         {"last", namesOf({suspects.last()}, names)}});
}

QString RepairSentences::patternOf(const Repair& repair)
{
    switch (repair.slip) {
    case Slip::WrongDigit:
        //: {first}, {last} and {added} are cells, {old} and {new} digits
        return tr("Change the {old} in {first} to {new}.");
    case Slip::ExtraClue:
        return tr("Remove the {old} from {first}.");
    case Slip::MissingClue:
        return tr("Put {new} in {first}.");
    case Slip::MisplacedClue:
        return tr("Move the {old} from {first} to {last}.");
    case Slip::SwappedClues:
        return tr("Swap {first} and {last}.");
    case Slip::MissedBlank:
        return tr("Move the clues from {first} to {last} one cell right.");
    case Slip::DoubledBlank:
        break;
    }
    if (repair.first == repair.last)
        return tr("Move the {old} in {first} one cell left, and put {new} in {added}.");
    return repair.restored ? tr(
               "Move the clues from {first} to {last} one cell left, and put {new} in {added}.")
                           : tr("Move the clues from {first} to {last} one cell left.");
}

} // namespace crosshatch::internal
