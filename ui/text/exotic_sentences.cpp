#include "ui/text/exotic_sentences.h"

#include "core/board/candidate_set.h"
#include "core/techniques/exotic/cover.h"
#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"
#include "ui/text/step_parts.h"

namespace crosshatch::internal {

Explanation ExoticSentences::fish(const Step& step)
{
    const Mark base = mergedMarks(step, Role::Base);
    const CellSet fins = mergedMarks(step, Role::Extra).cells;
    const HouseSet cover = mergedMarks(step, Role::Cover).houses;
    const std::initializer_list<Sentence::Slot> values{{"digit", Phrase::digits(base.digits)},
                                                       {"inBase", Phrase::inHouses(base.houses)},
                                                       {"inCover", Phrase::inHouses(cover)},
                                                       {"count", QString::number(cover.size())}};
    std::vector<Sentence> reasons;
    if (fins.empty()) {
        reasons = {Sentence(tr("All those places lie [cover:{inCover}]."), values)};
    } else {
        const CellSet shared = fins & overlapOf(base.houses);
        Sentence told;
        if (shared != fins)
            //: {cells} is one cell or more
            told +=
                Sentence(tr("Outside them there is only [extra:{cells}]. Such a place is a fin."),
                         {{"cells", Phrase::cells(fins - shared)}});
        if (!shared.empty())
            //: {cells} is one cell or more
            told +=
                Sentence(tr("A place in two of the first houses counts as a fin: [extra:{cells}]."),
                         {{"cells", Phrase::cells(shared)}});
        told += Sentence(tr("If {digit} is in a fin, no cell that sees every fin can be {digit}. "
                            "Otherwise leave the fins aside."),
                         values);
        reasons = {Sentence(tr("Compare those places with the ones [cover:{inCover}]."), values),
                   told};
    }
    //: {count} is 2 or more. The houses are rows, columns and boxes.
    reasons.emplace_back(
        tr("[base:The first {count} houses] share no place, so each needs its own {digit}. Between "
           "them they supply every {digit} in [cover:the other {count}]."),
        values);
    if (CandidateSet(step.removed).cells().intersects(base.cells))
        reasons.emplace_back(
            tr("A {digit} that lies in two of [cover:those] would leave too few for the rest."),
            values);
    return PatternSentences::argument(step,
                                      Sentence(tr("Where can {digit} go [base:{inBase}]?"), values),
                                      reasons, PatternSentences::withRemovals({}, step));
}

Explanation ExoticSentences::deathBlossom(const Step& step)
{
    const Mark& stem = step.marks.front();
    const Digit common = step.removed.front().digit;
    const std::vector<LetteredSet> petals = petalsOf(step);
    std::vector<Sentence> reasons;
    for (Digit digit : stem.digits) {
        const LetteredSet& petal = petals[reasons.size()];
        //: {set} is the letter of a set
        reasons.push_back(PatternSentences::introduction(petal) +=
                          Sentence(tr("If the stem is [base:{digit}], it takes {digit} from {set}, "
                                      "which must then hold {common}."),
                                   {{"digit", Phrase::digit(digit)},
                                    {"set", Phrase::set(petal)},
                                    {"common", Phrase::digit(common)}}));
    }
    return PatternSentences::argument(
        step,
        Sentence(tr("The stem, [base:{cell}], can only be [base:{digits}]."),
                 {{"cell", Phrase::cells(stem.cells)}, {"digits", Phrase::anyDigit(stem.digits)}}),
        reasons,
        PatternSentences::withRemovals(Sentence(tr("So one of the sets holds {digit}, and a cell "
                                                   "that sees every {digit} in them cannot."),
                                                {{"digit", Phrase::digit(common)}}),
                                       step));
}

Explanation ExoticSentences::fireworks(const Step& step)
{
    const Mark& first = step.marks.front();
    const CellSet cells = step.marks.back().cells;
    const CellSet crossing = overlapOf(first.houses);
    const CellSet wings = (cells & cellsOf(first.houses)) - crossing;
    const std::initializer_list<Sentence::Slot> values{{"digits", Phrase::theDigits(first.digits)},
                                                       {"inLines", Phrase::inHouses(first.houses)},
                                                       {"crossing", Phrase::cells(crossing)},
                                                       {"wings", Phrase::cells(wings)},
                                                       {"count", QString::number(cells.size())}};
    std::vector reasons{
        Sentence(tr("Outside the box where the lines cross, only in the wings, [extra:{wings}]. A "
                    "digit that is in neither wing must serve both lines from inside that box, and "
                    "so is in [extra:{crossing}]."),
                 values)};
    if (const Mark& second = step.marks[1]; second.role == Role::Base)
        reasons.push_back(Sentence(
            tr("In the same way, [base:{digits}] must each be in a wing or in [extra:{crossing}]."),
            {{"digits", Phrase::theDigits(second.digits)},
             {"crossing", Phrase::cells(overlapOf(second.houses))}}));
    //: {count} is 3 or 4
    Sentence conclusion(
        tr("So {count} digits fill these {count} cells, once each, and leave no room for others."),
        values);
    if (!cells.contains(CandidateSet(step.removed).cells()))
        conclusion += Sentence(tr("Each still needs a place on one of its lines inside the box, so "
                                  "it is nowhere else in that box."));
    return PatternSentences::argument(
        step, Sentence(tr("Where can {digits} go [base:{inLines}]?"), values), reasons,
        PatternSentences::withRemovals(conclusion, step));
}

Explanation ExoticSentences::multiSectorSet(const Step& step)
{
    const CellSet cells = step.marks.front().cells;
    const Sentence::Slot count{"count", QString::number(cells.size())};
    std::vector<Sentence> reasons;
    for (Role role : {Role::Cover, Role::Extra, Role::LockedSet}) {
        std::vector<Phrase> links;
        for (const Mark& mark : step.marks)
            if (mark.role == role)
                //: An item of a list, such as "2 and 4 in row 1"
                links.push_back(Phrase::of(tr("{digits} {inHouse}"),
                                           {{"digits", Phrase::theDigits(mark.digits)},
                                            {"inHouse", Phrase::inHouses(mark.houses)}})
                                    .inked(inkOf(role)));
        if (!links.empty())
            reasons.push_back(Sentence(reasons.empty()
                                           ? tr("Among them there can be, once each, {links}.")
                                           : tr("There can also be {links}."),
                                       {{"links", Phrase::listOf(links)}}));
    }
    //: {count} is 12 or more
    reasons.push_back(Sentence(
        tr("That accounts for all their candidates, and makes just {count} digits for {count} "
           "cells. So each is needed there, and can be nowhere else in the house that was named "
           "for it."),
        {count}));
    if (CandidateSet(step.removed).cells().intersects(cells))
        reasons.emplace_back(tr("A candidate that is counted twice would use up two of them."));

    HouseSet lines;
    for (Cell cell : cells)
        lines |= housesOf(cell) & allLines;
    const CellSet pivots = mergedMarks(step, Role::Witness).cells;
    const Sentence opening =
        pivots.empty()
            ? Sentence(tr("Look at [base:the {count} open cells] where {rows} cross {columns}."),
                       {count,
                        {"rows", Phrase::houses(lines & allRows)},
                        {"columns", Phrase::houses(lines & allColumns)}})
            : Sentence(tr("Look at [base:the {count} open cells] that share both a box and a line "
                          "with one of [witness:{pivots}]."),
                       {count, {"pivots", Phrase::cells(pivots)}});
    return PatternSentences::argument(step, opening, reasons,
                                      PatternSentences::withRemovals({}, step));
}

Explanation ExoticSentences::tridagon(const Step& step, const QString& shownIn)
{
    const Mark& base = step.marks.front();
    const std::initializer_list<Sentence::Slot> values{
        {"cells", Phrase::cells(base.cells)},
        {"digits", Phrase::theDigits(base.digits)},
        {"contrary", Phrase::cells(step.marks[1].cells)},
        {"step", shownIn}};
    const Sentence conclusion = PatternSentences::withRemovals(
        base.cells.contains(step.removed.front().cell)
                && base.digits.contains(step.removed.front().digit)
            ? Sentence(tr("So {cell} can be none of the three digits."),
                       {{"cell", Phrase::cell(step.removed.front().cell)}})
            : PatternSentences::oneHoldsExtra(step),
        step);
    if (!shownIn.isEmpty()) {
        Explanation text = PatternSentences::argument(
            step,
            Sentence(
                tr("As step {step} showed, [base:{digits}] cannot fill [base:these twelve cells]."),
                values),
            {guardians(step)}, conclusion);
        text.recallsPattern = true;
        return text;
    }
    return PatternSentences::argument(
        step, Sentence(tr("Could [base:{digits}] fill [base:{cells}]?"), values),
        {Sentence(tr("In each of the four boxes, three of these cells form a diagonal, which may "
                     "wrap around. That of [cover:{contrary}] slopes against the other three."),
                  values),
         Sentence(
             tr("Along a diagonal, and round to its start, the three digits would either count up "
                "or count down. Boxes that share rows must count the same way from top to bottom, "
                "or some row would have a digit twice. So must boxes that share columns, from left "
                "to right. The two readings agree on a falling diagonal and differ on a rising "
                "one. So once round the four boxes, the count would have to go both ways.")),
         Sentence(tr("That is impossible, whatever else is supposed.")) += guardians(step)},
        conclusion);
}

Sentence ExoticSentences::guardians(const Step& step)
{
    std::vector<Candidate> others;
    for (const Mark& mark : step.marks)
        for (Digit digit : mark.role == Role::Extra ? mark.digits : DigitSet())
            others.push_back({mark.cells.first(), digit});
    if (others.empty())
        return Sentence(
            tr("No guardian, that is no other candidate, is left in the other eleven."));
    //: {candidates} is one candidate or more, such as "4 in r1c2"
    return Sentence(tr("One of their other candidates, the guardians, must be true. There is only "
                       "[extra:{candidates}]."),
                    {{"candidates", Phrase::candidates(others)}});
}

} // namespace crosshatch::internal
