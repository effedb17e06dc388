#include "ui/text/uniqueness_sentences.h"

#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {
namespace {

/// The customary numbers of the ways to escape a deadly pattern.
enum class Escape : std::uint8_t {
    LoneRoof = 1,
    SharedExtra,
    Subset,
    LockedRoof,
    SharedExtraApart,
    ForcedCorners
};

Escape escapeIn(const Step& step)
{
    const CellSet roof = mergedMarks(step, Role::Extra).cells;
    const CellSet cover = mergedMarks(step, Role::Cover).cells;
    if (roof.empty())
        return Escape::ForcedCorners;
    if (!cover.empty())
        return roof.contains(cover) ? Escape::LockedRoof : Escape::Subset;
    if (roof.hasOne())
        return Escape::LoneRoof;
    const bool isRectangle = step.technique == Technique::UniqueRectangle
                             && mergedMarks(step, Role::Base).cells.size() == 4;
    return isRectangle && commonHouses(roof).empty() ? Escape::SharedExtraApart
                                                     : Escape::SharedExtra;
}

} // namespace

Explanation UniquenessSentences::rectangle(const Step& step)
{
    const Mark body = mergedMarks(step, Role::Base);
    Explanation text = PatternSentences::argument(
        step,
        Sentence(tr("Look at [base:{cells}], none of which is a clue."),
                 {{"cells", Phrase::cells(body.cells)}}),
        {Sentence(tr("If they held only [base:{digits}], swapping the two would give a second "
                     "solution, but this puzzle has just one."),
                  {{"digits", Phrase::theDigits(body.digits)}})},
        PatternSentences::withRemovals(consequence(step), step));
    if (step.technique != Technique::HiddenRectangle)
        text.title = withType(body.cells.size() == 4 ? text.title : tr("Unique loop"), step);
    return text;
}

Explanation UniquenessSentences::bug(const Step& step)
{
    std::vector<Candidate> extras;
    for (const Mark& mark : step.marks)
        if (mark.role == Role::Extra)
            for (Cell cell : mark.cells)
                extras.push_back({cell, mark.digits.first()});
    Explanation text = PatternSentences::argument(
        step, Sentence(tr("Look at how many open cells have [base:just two candidates].")),
        {Sentence(tr("Without [extra:{candidates}], they all would, and every candidate would have "
                     "two places in its row, column and box."),
                  {{"candidates", Phrase::candidates(extras)}}),
         Sentence(tr("Any solution would then have a twin, made of each cell's other candidate, "
                     "but this puzzle has just one."))},
        PatternSentences::withRemovals(consequence(step), step));
    if (escapeIn(step) != Escape::LoneRoof)
        //: Short for "bivalue universal grave"
        text.title = withType(tr("BUG"), step);
    return text;
}

Sentence UniquenessSentences::consequence(const Step& step)
{
    const Escape escape = escapeIn(step);
    if (escape == Escape::ForcedCorners)
        return forcedCorners(step);
    if (escape == Escape::SharedExtra || escape == Escape::SharedExtraApart)
        return PatternSentences::oneHoldsExtra(step);

    const Mark roof = mergedMarks(step, Role::Extra);
    const Mark cover = mergedMarks(step, Role::Cover);
    const Sentence::Slot digits{"digits", Phrase::theDigits(cover.digits)};
    const Sentence::Slot inHouse{"inHouse", Phrase::inHouses(cover.houses)};
    //: Both slots are one item, or a list joined by "or"
    Sentence text(
        tr("So [extra:{cells} must be {digits}]."),
        {{"cells", Phrase::anyCell(roof.cells)}, {"digits", Phrase::anyDigit(roof.digits)}});
    if (escape == Escape::Subset)
        text += Sentence(
            tr("Together with [cover:{cells}], that cell uses up [cover:{digits} {inHouse}]."),
            {{"cells", Phrase::cells(cover.cells)}, digits, inHouse});
    if (escape == Escape::LockedRoof)
        text += Sentence(tr("The other cell must be [cover:{digits}], which has no other place "
                            "[cover:{inHouse}]."),
                         {digits, inHouse});
    return text;
}

Sentence UniquenessSentences::forcedCorners(const Step& step)
{
    const Mark body = mergedMarks(step, Role::Base);
    const Mark cover = mergedMarks(step, Role::Cover);
    Sentence text(
        tr("[cover:{inHouses}], {digit} fits only these corners."),
        {{"inHouses", Phrase::inHouses(cover.houses)}, {"digit", Phrase::digits(cover.digits)}});
    for (Candidate removed : step.removed) {
        const CellSet beside = body.cells & peersOf(removed.cell);
        text += Sentence(tr("If [removed:{cell} were {digit}], then {beside} would be {other} and "
                            "{opposite} would be {digit}, which is the forbidden pattern."),
                         {{"cell", Phrase::cell(removed.cell)},
                          {"digit", Phrase::digit(removed.digit)},
                          {"beside", Phrase::cells(beside)},
                          {"other", Phrase::digits(body.digits - removed.digit)},
                          {"opposite", Phrase::cells(body.cells - beside - removed.cell)}});
    }
    return text;
}

QString UniquenessSentences::withType(const QString& name, const Step& step)
{
    //: %1 is the name of a technique, %2 a number
    return tr("%1, type %2").arg(name, QString::number(static_cast<int>(escapeIn(step))));
}

} // namespace crosshatch::internal
