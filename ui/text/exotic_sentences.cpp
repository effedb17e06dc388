#include "ui/text/exotic_sentences.h"

#include "core/board/candidate_set.h"
#include "core/techniques/exotic/cover.h"
#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"
#include "ui/text/step_parts.h"

namespace crosshatch::internal {

Explanation ExoticSentences::fish(const Step& step, Glossary& terms)
{
    const Mark base = mergedMarks(step, Role::Base);
    const CellSet finCells = mergedMarks(step, Role::Extra).cells;
    const std::initializer_list<Sentence::Slot> values{
        {"digit", Phrase::digits(base.digits)}, {"count", QString::number(base.houses.size())}};
    std::vector<Sentence> reasons;
    for (const Mark& mark : step.marks) {
        if (mark.houses.empty())
            continue;
        const CellSet inHouse = cellsOf(mark.houses);
        const std::initializer_list<Sentence::Slot> own{
            {"digit", Phrase::digits(base.digits)},
            {"house", Phrase::house(mark.houses.first())},
            {"places", Phrase::anyCell((base.cells | finCells) & inHouse)},
            {"cells", Phrase::cells(base.cells & inHouse)}};
        //: {places} is a list joined by "or"
        reasons.emplace_back(mark.role == Role::Base
                                 ? tr("[base:{house}] needs its {digit} in {places}.")
                                 //: {cells} is one cell or more
                                 : tr("[cover:{house}] covers {cells}."),
                             own);
    }
    if (!finCells.empty())
        reasons.push_back(fins(step, terms));
    //: {count} is 2 or more. The houses are rows, columns and boxes.
    reasons.emplace_back(
        tr("[base:The first {count} houses] share no place, so each needs its own {digit}. Between "
           "them they supply every {digit} in [cover:the other {count}]."),
        values);
    if (CandidateSet(step.removed).cells().intersects(base.cells))
        reasons.emplace_back(
            tr("A {digit} that lies in two of [cover:those] would leave too few for the rest."),
            values);
    return PatternSentences::argument(step, reasons.front(), {reasons.begin() + 1, reasons.end()},
                                      PatternSentences::withRemovals({}, step));
}

Sentence ExoticSentences::fins(const Step& step, Glossary& terms)
{
    const Mark fins = mergedMarks(step, Role::Extra);
    const CellSet shared = fins.cells & overlapOf(mergedMarks(step, Role::Base).houses);
    Sentence told;
    if (shared != fins.cells)
        //: {cells} is one cell or more
        told += Sentence(tr("Nothing covers [extra:{cells}]."),
                         {{"cells", Phrase::cells(fins.cells - shared)}});
    if (!shared.empty())
        //: {cells} is one cell or more
        told += Sentence(tr("Two of the first houses share [extra:{cells}]."),
                         {{"cells", Phrase::cells(shared)}});
    if (terms.defines(Glossary::Term::Fin))
        told += Sentence(tr("Such a place is a fin."));
    return told +=
           Sentence(tr("If {digit} is in a fin, no cell that sees every fin can be {digit}. "
                       "Otherwise leave the fins aside."),
                    {{"digit", Phrase::digits(fins.digits)}});
}

Explanation ExoticSentences::deathBlossom(const Step& step, Glossary& terms)
{
    const Mark& stem = step.marks.front();
    const Digit common = step.removed.front().digit;
    const std::vector<LetteredSet> petals = petalsOf(step);
    std::vector<Sentence> reasons;
    for (Digit digit : stem.digits) {
        const LetteredSet& petal = petals[reasons.size()];
        //: {set} is the letter of a set
        reasons.push_back(PatternSentences::introduction(petal, terms) +=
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
    for (const Mark& mark : step.marks)
        if (!mark.houses.empty())
            reasons.push_back(
                Sentence(mark.digits.hasOne() ? tr("{inHouse} they can use {digits} once.")
                                              : tr("{inHouse} they can use {digits} once each."),
                         {{"digits", Phrase::theDigits(mark.digits).inked(inkOf(mark.role))},
                          {"inHouse", Phrase::inHouses(mark.houses).inked(inkOf(mark.role))}}));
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
            {guardians(step, false)}, conclusion);
        text.recallsPattern = true;
        return text;
    }
    return PatternSentences::argument(
        step, Sentence(tr("Could [base:{digits}] fill [base:{cells}]?"), values),
        {Sentence(tr("In each of the four boxes, three of these cells form a diagonal, which may "
                     "wrap around. That of [cover:{contrary}] slopes against the other three."),
                  values),
         Sentence(tr("Along a diagonal, and round to its start, the three digits count up in one "
                     "direction, which an arrow shows. In boxes that share rows, both arrows point "
                     "down or both up, or else a row would have a digit twice. In boxes that share "
                     "columns, both point left or both right.")),
         Sentence(tr("So the [base:three like diagonals] all point the same way.")),
         Sentence(
             tr("[cover:The fourth] would have to point that way too, both down the rows and "
                "across the columns. With its slope it can do [removed:only one or the other].")),
         Sentence(tr("That is impossible, whatever else is supposed.")) += guardians(step, true)},
        conclusion);
}

Sentence ExoticSentences::guardians(const Step& step, bool definesTerm)
{
    std::vector<Candidate> others;
    for (const Mark& mark : step.marks)
        for (Digit digit : mark.role == Role::Extra ? mark.digits : DigitSet())
            others.push_back({mark.cells.first(), digit});
    if (others.empty())
        return Sentence(definesTerm ? tr(
                            "No guardian, that is no other candidate, is left in the other eleven.")
                                    : tr("No guardian is left in the other eleven."));
    //: {candidates} is one candidate or more, such as "4 in r1c2"
    return Sentence(
        definesTerm
            ? tr("One of their other candidates, the guardians, must be true. There is only "
                 "[extra:{candidates}].")
            : tr("A guardian must be true, and there is only [extra:{candidates}]."),
        {{"candidates", Phrase::candidates(others)}});
}

} // namespace crosshatch::internal
