#include "ui/text/chain_sentences.h"

#include "core/techniques/chains/links.h"
#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"
#include "ui/text/technique_text.h"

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

/// What is false if either statement is true.
CandidateSet removedByBoth(const Step& step, const Candidates& one, const Candidates& other)
{
    CandidateSet victims;
    for (Candidate victim : step.removed)
        if (const Candidates claim{{victim.cell}, victim.digit};
            inConflict(claim, one) && inConflict(claim, other))
            victims.insert(victim);
    return victims;
}

/// The removals that follow from a loop locking the other digits of the link's set into it.
CandidateSet removedByLocking(const Step& step, const Link& link, const Board& board)
{
    CandidateSet victims;
    for (Candidate victim : step.removed)
        if (const CellSet places = board.placesFor(victim.digit) & link.lockedSet;
            !places.empty() && peersOf(victim.cell).contains(places)
            && victim.digit != link.from.digit && victim.digit != link.to.digit)
            victims.insert(victim);
    return victims;
}

/// In a forcing chain, each case opens with a weak link that follows no strong one.
bool opensCase(std::span<const Link> links, std::size_t index)
{
    return !links[index].strong && (index == 0 || !links[index - 1].strong);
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
    if (step.links.back().strong)
        return PatternSentences::argument(step, std::move(opening), reasons(step),
                                          openEnding(step));
    Explanation text = PatternSentences::argument(step, std::move(opening), reasons(step), {});
    text.conclusion = loopEnding(step, board);
    return text;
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
    Explanation text = PatternSentences::argument(
        step, std::move(opening), reasons(step),
        Sentence(tr("One of these cases is true, and they all end the same way.")));
    for (LinkRange links : forcingCases(step)) {
        for (int index = links.first; index < links.end(); ++index)
            text.reasons[index].inCase = static_cast<int>(text.cases.size());
        text.cases.push_back(
            {step.links[links.first].from, text.reasons[links.first].sentence, links});
    }
    return text;
}

std::vector<Sentence> ChainSentences::reasons(const Step& step)
{
    int caseCount = 0;
    for (std::size_t index = 0; index < step.links.size(); ++index)
        caseCount += opensCase(step.links, index) ? 1 : 0;

    std::vector<Sentence> sentences;
    sentences.reserve(step.links.size());
    int caseNumber = 0;
    for (std::size_t index = 0; index < step.links.size(); ++index) {
        const Link& link = step.links[index];
        // Each kind of link has two wordings, taken in turn, so that a long chain does not drone.
        const bool varied = index / 2 % 2 == 1;
        if (link.strong)
            sentences.push_back(strongReason(step, link, varied));
        else if (opensCase(step.links, index))
            sentences.push_back(caseReason(link, ++caseNumber, caseCount));
        else
            sentences.push_back(weakReason(link, varied));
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
    if (varied)
        //: {cells} is one cell, or a list joined by "or"
        return Sentence(tr("With {digit} taken {inHouse}, [cover:it cannot go in {cells}]."),
                        {cells, digit, {"inHouse", Phrase::inHouse(*link.house)}});
    //: {cells} is one cell, or a list joined by "or"
    return Sentence(tr("Then {house} has its {digit}, so [cover:{digit} is not in {cells}]."),
                    {cells, digit, {"house", Phrase::house(*link.house)}});
}

Sentence ChainSentences::caseReason(const Link& link, int number, int count)
{
    //: Begins one case of several. {cells} is one cell, or a list joined by "or".
    return Sentence(tr("Case {number} of {count}: if [base:{cell} is {digit}], then "
                       "[cover:{other} is not in {cells}]."),
                    {{"number", QString::number(number)},
                     {"count", QString::number(count)},
                     {"cell", Phrase::cells(link.from.cells)},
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
    if (first.digit == last.digit && first.cells.intersects(last.cells))
        //: {cells} lists several cells. Cells see each other if they share a row, column or box.
        return Sentence(tr("So whether we supposed rightly or not, one of [base:{cells}] is "
                           "{digit}, and a cell that sees each of them is not."),
                        {{"cells", Phrase::cells(first.cells | last.cells)},
                         {"digit", Phrase::digit(first.digit)}});
    //: {cells} and {lastCells} are each one cell, or a list joined by "or"
    Sentence ending(tr("So either [base:{digit} is in {cells}] after all, or "
                       "[base:{lastDigit} is in {lastCells}]."),
                    values);
    return ending += consequence(step, first, last);
}

Sentence ChainSentences::loopEnding(const Step& step, const Board& board)
{
    Sentence ending(tr("We are back at the start, so the chain is a loop: either all of this is "
                       "so, or every statement in it is reversed. What follows holds both ways."));
    CandidateSet unexplained(step.removed);
    for (const Link& link : step.links) {
        const CandidateSet victims = unexplained
                                     & (link.strong ? removedByLocking(step, link, board)
                                                    : removedByBoth(step, link.from, link.to));
        if (!victims.empty())
            ending += loopRemoval(link, victims);
        unexplained -= victims;
    }
    assert(unexplained.empty());
    return ending;
}

Sentence ChainSentences::loopRemoval(const Link& link, const CandidateSet& victims)
{
    std::vector<Candidate> list;
    DigitSet digits;
    for (Candidate victim : victims) {
        list.push_back(victim);
        digits.insert(victim.digit);
    }
    const Sentence::Slot removed{"candidates", Phrase::candidates(list)};
    const Sentence::Slot cells{"cells", Phrase::cells(link.from.cells | link.to.cells)};
    if (link.strong)
        //: {set} lists several cells, {digits} one digit or more
        return Sentence(
            tr("The cells [set:{set}] must hold [set:{digits}], which rules out "
               "[removed:{candidates}]."),
            {removed, {"set", Phrase::cells(link.lockedSet)}, {"digits", Phrase::digits(digits)}});
    if (link.from.digit == link.to.digit)
        //: {cells} lists several cells
        return Sentence(
            tr("One of [base:{cells}] is {digit}, which rules out [removed:{candidates}]."),
            {removed, cells, {"digit", Phrase::digit(link.from.digit)}});
    //: {cells} is one cell, {digits} two digits joined by "or"
    return Sentence(
        tr("Only [base:{digits} can go in {cells}], which rules out [removed:{candidates}]."),
        {removed, cells, {"digits", Phrase::anyDigit({link.from.digit, link.to.digit})}});
}

Sentence ChainSentences::consequence(const Step& step, const Candidates& one,
                                     const Candidates& other)
{
    const CandidateSet victims = removedByBoth(step, one, other);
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
