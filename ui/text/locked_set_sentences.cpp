#include "ui/text/locked_set_sentences.h"

#include "ui/text/chain_sentences.h"
#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {

Explanation LockedSetSentences::pattern(const Step& step, const Board& board, Glossary& terms)
{
    const std::vector<LetteredSet> sets = letteredSets(step);
    const std::vector<Link>& links = step.links;
    const bool isDoublyLinked = isLoopChain(step) && links.size() == 4 && links.back().house;
    if (sets.size() != 2 || (links.size() != 3 && !isDoublyLinked) || decisiveContradictionOf(step))
        return ChainSentences::chain(step, board, terms);

    const LetteredSet& first = sets.front();
    const LetteredSet& last = sets.back();
    Sentence opening = PatternSentences::introduction(first, terms);
    std::vector reasons{PatternSentences::introduction(last, terms),
                        notBoth(links[1], first, last)};
    Sentence conclusion;
    if (isDoublyLinked) {
        reasons.push_back(notBoth(links.back(), first, last));
        conclusion =
            Sentence(tr("So each set lacks one of these two digits, and needs all its others."));
        conclusion += ChainSentences::loopRemovals(step, board);
    } else {
        conclusion = Sentence(tr("That set needs all its other digits."));
        conclusion += oneSetHolds(step, first, last);
        conclusion += ChainSentences::removalsByEnds(step, board);
    }
    return PatternSentences::argument(step, std::move(opening), reasons, std::move(conclusion));
}

Sentence LockedSetSentences::notBoth(const Link& link, const LetteredSet& one,
                                     const LetteredSet& other)
{
    //: {one} and {other} are the letters of sets
    return Sentence(tr("Every [cover:{digit}] in {one} and {other} lies {inHouse}, so one of the "
                       "two sets lacks {digit}."),
                    {{"digit", Phrase::digit(link.from.digit)},
                     {"inHouse", Phrase::inHouse(*link.house)},
                     {"one", Phrase::set(one)},
                     {"other", Phrase::set(other)}});
}

Sentence LockedSetSentences::oneSetHolds(const Step& step, const LetteredSet& first,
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
    return Sentence(one.digit == other.digit ? same : different, values);
}

} // namespace crosshatch::internal
