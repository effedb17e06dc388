#include "ui/text/locked_set_sentences.h"

#include "ui/text/chain_sentences.h"
#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {

Explanation LockedSetSentences::pattern(const Step& step, const Board& board)
{
    const std::vector<LetteredSet> sets = letteredSets(step);
    const std::vector<Link>& links = step.links;
    const bool isDoublyLinked = isLoopChain(step) && links.size() == 4 && links.back().house;
    const bool isOpen = links.size() == 2 * sets.size() - 1;
    if (!isOpen && !(isDoublyLinked && sets.size() == 2))
        return ChainSentences::chain(step, board);

    const LetteredSet& first = sets.front();
    const LetteredSet& last = sets.back();
    const Sentence opening = PatternSentences::introduction(first);
    std::vector<Sentence> reasons;
    for (const LetteredSet& set : std::span(sets).subspan(1))
        reasons.push_back(PatternSentences::introduction(set));
    if (sets.size() == 2) {
        reasons.push_back(notBoth(links[1], first, last));
    } else {
        const DigitSet choices{links[1].to.digit, links[3].from.digit};
        // For a set of one cell, its introduction has said this already.
        if (sets[1].cells.hasSeveral())
            //: {digits} is two digits joined by "or"
            reasons.push_back(
                Sentence(tr("So {set} holds [cover:{digits}]."),
                         {{"set", Phrase::set(sets[1])}, {"digits", Phrase::anyDigit(choices)}}));
        reasons.push_back(wingCase(links[1], sets[1], first, links.front().from));
        reasons.push_back(wingCase(links[3], sets[1], last, links.back().to));
    }
    if (isOpen)
        return PatternSentences::argument(step, opening, reasons, outerSetHolds(step, first, last));
    reasons.push_back(notBoth(links.back(), first, last));
    Sentence conclusion(tr("So each set holds one of these two digits, and all its others."));
    conclusion += ChainSentences::loopRemovals(step, board);
    return PatternSentences::argument(step, opening, reasons, std::move(conclusion));
}

Sentence LockedSetSentences::notBoth(const Link& link, const LetteredSet& one,
                                     const LetteredSet& other)
{
    //: {one} and {other} are the letters of sets
    return Sentence(
        tr("Their places for [cover:{digit}] all lie {inHouse}, so {one} or {other} lacks it."),
        {{"digit", Phrase::digit(link.from.digit)},
         {"inHouse", Phrase::inHouse(*link.house)},
         {"one", Phrase::set(one)},
         {"other", Phrase::set(other)}});
}

Sentence LockedSetSentences::wingCase(const Link& link, const LetteredSet& middle,
                                      const LetteredSet& outer, const Candidates& end)
{
    //: {middle} and {outer} are the letters of sets
    return Sentence(tr("If {middle} holds [cover:{digit}], {outer} cannot, as their places for it "
                       "all lie {inHouse}. Then {outer} holds [base:{end}]."),
                    {{"middle", Phrase::set(middle)},
                     {"outer", Phrase::set(outer)},
                     {"digit", Phrase::digit(link.from.digit)},
                     {"inHouse", Phrase::inHouse(*link.house)},
                     {"end", Phrase::digit(end.digit)}});
}

Sentence LockedSetSentences::outerSetHolds(const Step& step, const LetteredSet& first,
                                           const LetteredSet& last)
{
    const Candidates& one = step.links.front().from;
    const Candidates& other = step.links.back().to;
    const std::initializer_list<Sentence::Slot> values{
        {"first", Phrase::set(first)},
        {"last", Phrase::set(last)},
        {"digit", Phrase::digit(one.digit)},
        {"lastDigit", Phrase::digit(other.digit)},
        {"cells", Phrase::anyCell(one.cells)},
        {"lastCells", Phrase::anyCell(other.cells)},
        {"allCells", Phrase::anyCell(one.cells | other.cells)}};
    //: {first} and {last} are the letters of sets. {allCells} is one cell, or a list joined by
    //: "or".
    const QString same = tr("So {first} or {last} holds [base:{digit}, in {allCells}].");
    //: {cells} and {lastCells} are each one cell, or a list joined by "or"
    const QString different = tr("So {first} has [base:{digit} in {cells}], or else {last} has "
                                 "[base:{lastDigit} in {lastCells}].");
    Sentence text(one.digit == other.digit ? same : different, values);
    return text += ChainSentences::removalsByEnds(step);
}

} // namespace crosshatch::internal
