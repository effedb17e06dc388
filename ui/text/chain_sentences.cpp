#include "ui/text/chain_sentences.h"

#include "core/techniques/chains/links.h"
#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

DigitSet digitsOfLockedSet(const Step& step, CellSet cells)
{
    const auto mark = std::ranges::find_if(step.marks, [cells](const Mark& each) {
        return each.role == Role::LockedSet && each.cells == cells;
    });
    assert(mark != step.marks.end());
    return mark->digits;
}

std::vector<Candidate> removedByBoth(const Step& step, const Candidates& one,
                                     const Candidates& other)
{
    std::vector<Candidate> victims;
    for (Candidate victim : step.removed)
        if (const Candidates claim{{victim.cell}, victim.digit};
            inConflict(claim, one) && inConflict(claim, other))
            victims.push_back(victim);
    return victims;
}

/// The digits that a loop locks into the link's set, where that explains one of the removals.
DigitSet lockedToEffect(const Step& step, const Link& link, const Board& board)
{
    DigitSet digits;
    for (Candidate victim : step.removed)
        if (const CellSet places = board.placesFor(victim.digit) & link.lockedSet;
            !places.empty() && peersOf(victim.cell).contains(places))
            digits.insert(victim.digit);
    return digits - link.from.digit - link.to.digit;
}

} // namespace

Explanation ChainSentences::chain(const Step& step, const Board& board)
{
    const Candidates& start = step.links.front().from;
    const Sentence::Slot digit{"digit", Phrase::digit(start.digit)};
    Sentence opening;
    if (const HouseSet houses = mergedMarks(step, Role::Base).houses; !houses.empty())
        opening = Sentence(tr("Look at the places for {digit} [base:{inHouses}]."),
                           {digit, {"inHouses", Phrase::inHouses(houses)}});
    //: {cells} is one cell, or a list joined by "or"
    opening += Sentence(tr("Suppose that [cover:{digit} is not in {cells}]."),
                        {digit, {"cells", Phrase::anyCell(start.cells)}});
    return PatternSentences::argument(step, std::move(opening), reasons(step),
                                      step.links.back().strong ? openEnding(step)
                                                               : loopEnding(step, board));
}

Explanation ChainSentences::forcingChain(const Step& step)
{
    const Mark cases = mergedMarks(step, Role::Base);
    const Sentence::Slot cells{"cells", Phrase::anyCell(cases.cells)};
    const Sentence::Slot digits{"digits", Phrase::anyDigit(cases.digits)};
    Sentence opening =
        cases.houses.empty()
            //: {cells} is one cell, {digits} a list joined by "or"
            ? Sentence(tr("[base:{cells}] can only be [base:{digits}]. Try each in turn."),
                       {cells, digits})
            //: {cells} is a list joined by "or", {digits} one digit
            : Sentence(tr("{inHouse}, {digits} can only go in [base:{cells}]. Try each in turn."),
                       {cells, digits, {"inHouse", Phrase::inHouses(cases.houses)}});
    return PatternSentences::argument(
        step, std::move(opening), reasons(step),
        Sentence(tr("One of these cases is true, and they all end the same way.")));
}

std::vector<Sentence> ChainSentences::reasons(const Step& step)
{
    std::vector<Sentence> sentences;
    sentences.reserve(step.links.size());
    const Link* previous = nullptr;
    for (const Link& link : step.links) {
        // Each kind of link has two wordings, taken in turn, so that a long chain does not drone.
        const bool varied = sentences.size() / 2 % 2 == 1;
        if (link.strong)
            sentences.push_back(strongReason(step, link, varied));
        else if (previous && previous->strong)
            sentences.push_back(weakReason(link, varied));
        else
            sentences.push_back(caseReason(link));
        previous = &link;
    }
    return sentences;
}

Sentence ChainSentences::strongReason(const Step& step, const Link& link, bool varied)
{
    const Sentence::Slot cells{"cells", Phrase::anyCell(link.to.cells)};
    const Sentence::Slot digit{"digit", Phrase::digit(link.to.digit)};
    if (link.house)
        return Sentence(
            //: {cells} is one cell, or a list joined by "or"
            varied ? tr("Now [base:{digit} must go in {cells}]: it has no other place {inHouse}.")
                   //: {cells} is one cell, or a list joined by "or"
                   : tr("That leaves only [base:{cells} for {digit}] {inHouse}."),
            {cells, digit, {"inHouse", Phrase::inHouse(*link.house)}});
    if (link.lockedSet.empty())
        //: {cells} is one cell
        return Sentence(varied ? tr("Now [base:{cells} must be {digit}], its only other candidate.")
                               //: {cells} is one cell
                               : tr("That leaves [base:{cells} with only {digit}]."),
                        {cells, digit});
    const DigitSet left = digitsOfLockedSet(step, link.lockedSet) - link.from.digit;
    //: {set} lists several cells, {digits} as many digits. {cells} is one cell, or a list with
    //: "or".
    return Sentence(
        tr("Then [set:{set}] have only [set:{digits}] left and need them all, so "
           "[base:{digit} is in {cells}]."),
        {cells, digit, {"set", Phrase::cells(link.lockedSet)}, {"digits", Phrase::digits(left)}});
}

Sentence ChainSentences::weakReason(const Link& link, bool varied)
{
    const Sentence::Slot cells{"cells", Phrase::anyCell(link.to.cells)};
    const Sentence::Slot digit{"digit", Phrase::digit(link.to.digit)};
    if (!link.house)
        //: {cells} is one cell, which has just been given another digit
        return Sentence(tr("Then [cover:{cells} cannot be {digit}]."), {cells, digit});
    return Sentence(
        //: {cells} is one cell, or a list joined by "or"
        varied ? tr("With {digit} taken {inHouse}, [cover:it cannot go in {cells}].")
               //: {cells} is one cell, or a list joined by "or"
               : tr("So [cover:{digit} is not in {cells}], also {inHouse}."),
        {cells, digit, {"inHouse", Phrase::inHouse(*link.house)}});
}

Sentence ChainSentences::caseReason(const Link& link)
{
    //: Begins one case of several. {cells} is one cell, or a list joined by "or".
    return Sentence(tr("If [base:{cell} is {digit}], then [cover:{other} is not in {cells}]."),
                    {{"cell", Phrase::cells(link.from.cells)},
                     {"digit", Phrase::digit(link.from.digit)},
                     {"cells", Phrase::anyCell(link.to.cells)},
                     {"other", Phrase::digit(link.to.digit)}});
}

Sentence ChainSentences::openEnding(const Step& step)
{
    const Candidates& first = step.links.front().from;
    const Candidates& last = step.links.back().to;
    const std::initializer_list<Sentence::Slot> values{{"cells", Phrase::anyCell(first.cells)},
                                                       {"digit", Phrase::digit(first.digit)},
                                                       {"lastCells", Phrase::anyCell(last.cells)},
                                                       {"lastDigit", Phrase::digit(last.digit)}};
    if (first == last)
        //: {cells} is one cell, or a list joined by "or"
        return Sentence(tr("That contradicts what we supposed, so [base:{digit} is in {cells}]."),
                        values);
    //: {cells} and {lastCells} are each one cell, or a list joined by "or"
    Sentence ending(tr("So either [base:{digit} is in {cells}] after all, or "
                       "[base:{lastDigit} is in {lastCells}]."),
                    values);
    return ending += consequence(step, first, last);
}

Sentence ChainSentences::loopEnding(const Step& step, const Board& board)
{
    Sentence ending(tr("We are back at the start, so the chain is a loop: either all of this is "
                       "so, or every statement in it is reversed."));
    for (const Link& link : step.links) {
        if (!link.strong)
            ending += consequence(step, link.from, link.to);
        else if (const DigitSet locked = lockedToEffect(step, link, board); !locked.empty())
            //: {set} lists several cells, {digits} one digit or more
            ending += Sentence(
                tr("Either way, [set:{set}] must hold [set:{digits}], so a cell that sees all "
                   "their places for such a digit cannot."),
                {{"set", Phrase::cells(link.lockedSet)}, {"digits", Phrase::digits(locked)}});
    }
    return ending;
}

Sentence ChainSentences::consequence(const Step& step, const Candidates& one,
                                     const Candidates& other)
{
    const std::vector<Candidate> victims = removedByBoth(step, one, other);
    if (victims.empty())
        return {};
    if (one.digit == other.digit)
        //: {cells} lists several cells. Cells see each other if they share a row, column or box.
        return Sentence(tr("Either way, one of [base:{cells}] is {digit}, so a cell that sees each "
                           "of them is not."),
                        {{"cells", Phrase::cells(one.cells | other.cells)},
                         {"digit", Phrase::digit(one.digit)}});
    if (one.cells == other.cells)
        //: {digits} is two digits joined by "or"
        return Sentence(tr("Either way, [base:{cell} is {digits}], and nothing else."),
                        {{"cell", Phrase::cells(one.cells)},
                         {"digits", Phrase::anyDigit({one.digit, other.digit})}});
    Sentence text;
    for (Candidate victim : victims)
        //: Cells see each other if they share a row, column or box
        text += Sentence(
            tr("In one case {cell} is [base:{own}], and in the other it sees [base:{digit}]."),
            {{"cell", Phrase::cell(victim.cell)},
             {"own", Phrase::digit(victim.digit == one.digit ? other.digit : one.digit)},
             {"digit", Phrase::digit(victim.digit)}});
    return text;
}

} // namespace crosshatch::internal
