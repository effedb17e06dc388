#include "ui/text/chain_sentences.h"

#include "core/techniques/chains/links.h"
#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"
#include "ui/text/technique_text.h"

#include <algorithm>
#include <utility>

namespace crosshatch::internal {
namespace {

/// Whether the link of a loop removes `victim`. One end of a weak link is true, and an almost
/// locked set holds every digit that its link does not use.
bool loopLinkRemoves(const Link& link, Candidate victim, const Board& board)
{
    if (const Candidates claim{{victim.cell}, victim.digit}; !link.strong)
        return inConflict(claim, link.from) && inConflict(claim, link.to);
    const CellSet places = board.placesFor(victim.digit) & link.lockedSet;
    return !places.empty() && peersOf(victim.cell).contains(places)
           && victim.digit != link.from.digit && victim.digit != link.to.digit;
}

/// The set that makes the link strong, or null.
const LetteredSet* setOfLink(const std::vector<LetteredSet>& sets, const Link& link)
{
    const CellSet cells = link.from.cells | link.to.cells | link.lockedSet;
    const auto set = std::ranges::find(sets, cells, &LetteredSet::cells);
    return link.strong && !link.house && set != sets.end() ? &*set : nullptr;
}

/// What a chain says of some candidates.
struct Finding {
    Candidates candidates;
    bool isTrue;
};

bool contradict(const Finding& one, const Finding& other)
{
    if (one.isTrue == other.isTrue)
        return one.isTrue && inConflict(one.candidates, other.candidates);
    const Candidates& held = one.isTrue ? one.candidates : other.candidates;
    const Candidates& denied = one.isTrue ? other.candidates : one.candidates;
    return held.digit == denied.digit && denied.cells.contains(held.cells);
}

} // namespace

Explanation ChainSentences::chain(const Step& step, const Board& board)
{
    const Candidates& start = step.links.front().from;
    Explanation text{TechniqueText::name(step.technique),
                     Sentence(tr("Suppose that [cover:{digit} is {notInCells}]."),
                              {{"digit", Phrase::digit(start.digit)},
                               {"notInCells", Phrase::notInCells(start.cells)}}),
                     reasons(step)};
    noteContradictions(step, {0, static_cast<int>(step.links.size())}, text.reasons);
    if (!isLoopChain(step)) {
        text.conclusion = openEnding(step, board);
        return text;
    }
    text.conclusion = Sentence(tr("We are back at the start, so the chain is a loop. If we "
                                  "supposed wrongly, it runs backwards: what was true is false, "
                                  "and what was false is true. What follows holds both ways."));
    text.conclusion += loopRemovals(step, board);
    return text;
}

Explanation ChainSentences::forcingChain(const Step& step)
{
    const Mark choices = mergedMarks(step, Role::Base);
    const std::initializer_list<Sentence::Slot> values{
        {"cells", Phrase::anyCell(choices.cells)},
        {"digits", Phrase::anyDigit(choices.digits)},
        {"digit", Phrase::digits(choices.digits)},
        {"inHouse", Phrase::inHouses(choices.houses)}};
    Explanation text{
        TechniqueText::name(step.technique),
        choices.houses.empty()
            //: {cells} is one cell, {digits} a list joined by "or"
            ? Sentence(tr("[base:{cells}] can only be [base:{digits}]. Try each in turn."), values)
            //: {cells} is a list joined by "or"
            : Sentence(tr("{inHouse}, {digit} can only go in [base:{cells}]. Try each in turn."),
                       values),
        reasons(step),
        Sentence(tr("One of these cases is true, and each rules out [removed:{candidates}]."),
                 {{"candidates", Phrase::candidates(step.removed)}})};

    const std::vector<LinkRange> cases = forcingCases(step);
    for (LinkRange links : cases) {
        const auto index = static_cast<int>(text.cases.size());
        const Candidates& supposed = step.links[links.first].from;
        Sentence premise(tr("Case {number} of {count}: suppose [base:{cell} is {digit}]."),
                         {{"number", QString::number(index + 1)},
                          {"count", QString::number(cases.size())},
                          {"cell", Phrase::cells(supposed.cells)},
                          {"digit", Phrase::digit(supposed.digit)}});
        text.cases.push_back({supposed, premise, links});
        Sentence& first = text.reasons[links.first].sentence;
        first = premise += first;
        noteContradictions(step, links, text.reasons);
        for (Reason& reason : std::span(text.reasons).subspan(links.first, links.count))
            reason.inCase = index;
    }
    return text;
}

std::vector<Reason> ChainSentences::reasons(const Step& step)
{
    const std::vector<LetteredSet> sets = letteredSets(step);
    QStringList introduced;
    std::vector<Reason> told;
    for (const Link& link : step.links) {
        Sentence sentence;
        if (const LetteredSet* set = setOfLink(sets, link)) {
            if (!introduced.contains(set->letter))
                sentence = PatternSentences::introduction(*set);
            introduced << set->letter;
            sentence += setReason(link, *set);
        } else {
            sentence = link.strong ? strongReason(link) : weakReason(link);
        }
        told.push_back({sentence, {static_cast<int>(told.size()), 1}});
    }
    return told;
}

void ChainSentences::noteContradictions(const Step& step, LinkRange links,
                                        std::vector<Reason>& reasons)
{
    const Link& first = step.links[links.first];
    std::vector<Finding> found{{first.from, !first.strong}};
    bool isFirst = true;
    for (int index = links.first; index < links.end(); ++index) {
        const Link& link = step.links[index];
        const Finding finding{link.to, link.strong};
        // How an open chain's end bears on its start is for the conclusion to say.
        const bool isOpenEnd = link.strong && index + 1 == links.end();
        const auto earlier =
            std::find_if(found.begin() + (isOpenEnd ? 1 : 0), found.end(),
                         [&finding](const Finding& each) { return contradict(each, finding); });
        // Once is enough, unless this very link denies what another affirms.
        if (earlier != found.end() && (isFirst || earlier->isTrue != finding.isTrue)) {
            Sentence& reason = reasons[index].sentence;
            //: {cells} is one cell, or a list
            reason += Sentence(tr("That contradicts what we had for {digit} in {cells}."),
                               {{"digit", Phrase::digit(earlier->candidates.digit)},
                                {"cells", Phrase::cells(earlier->candidates.cells)}});
            if (std::exchange(isFirst, false))
                reason +=
                    Sentence(tr("Both follow from what we supposed, so the chain still holds."));
        }
        found.push_back(finding);
    }
}

Sentence ChainSentences::strongReason(const Link& link)
{
    const Sentence::Slot cells{"cells", Phrase::cells(link.to.cells)};
    const Sentence::Slot digit{"digit", Phrase::digit(link.to.digit)};
    if (!link.house)
        //: {cells} is one cell
        return Sentence(tr("That leaves [base:{cells} with only {digit}]."), {cells, digit});
    return Sentence(
        link.to.cells.hasOne()
            ? tr("That leaves only [base:{cells} for {digit}] {inHouse}.", "one cell")
            : tr("That leaves only [base:{cells} for {digit}] {inHouse}.", "several cells"),
        {cells, digit, {"inHouse", Phrase::inHouse(*link.house)}});
}

Sentence ChainSentences::setReason(const Link& link, const LetteredSet& set)
{
    //: {set} is a letter, and {cells} its one cell
    const QString ofOne = tr("{set} lacks [cover:{lost}], which leaves [base:{digit} in {cells}].");
    //: {set} is a letter. {cells} is one cell, or a list joined by "or".
    const QString ofSeveral = tr("{set} lacks [cover:{lost}], so it needs all its other digits, "
                                 "including [base:{digit} in {cells}].");
    return Sentence(set.cells.hasOne() ? ofOne : ofSeveral,
                    {{"lost", Phrase::digit(link.from.digit)},
                     {"set", Phrase::set(set)},
                     {"digit", Phrase::digit(link.to.digit)},
                     {"cells", Phrase::anyCell(link.to.cells)}});
}

Sentence ChainSentences::weakReason(const Link& link)
{
    const Sentence::Slot cells{"cells", Phrase::cells(link.to.cells)};
    const Sentence::Slot digit{"digit", Phrase::digit(link.to.digit)};
    if (!link.house)
        //: {cells} is one cell, which has just been given another digit
        return Sentence(tr("Then [cover:{cells} cannot be {digit}]."), {cells, digit});
    //: {cells} is one cell, or a list
    return Sentence(tr("{inHouse}, that rules out [cover:{digit} in {cells}]."),
                    {cells, digit, {"inHouse", Phrase::inHouse(*link.house)}});
}

Sentence ChainSentences::openEnding(const Step& step, const Board& board)
{
    const Candidates& first = step.links.front().from;
    const Candidates& last = step.links.back().to;
    const std::initializer_list<Sentence::Slot> values{
        {"cells", Phrase::anyCell(first.cells)},
        {"digit", Phrase::digit(first.digit)},
        {"lastCells", Phrase::anyCell(last.cells)},
        {"lastDigit", Phrase::digit(last.digit)},
        {"allCells", Phrase::anyCell(first.cells | last.cells)}};
    if (first == last) {
        //: {cells} is one cell, or a list joined by "or"
        Sentence ending(tr("That contradicts what we supposed, so [base:{digit} is in {cells}]."),
                        values);
        return ending += removalsByEnds(step, board);
    }
    //: {allCells} is a list joined by "or"
    const QString same =
        tr("So whether we supposed rightly or not, [base:{digit} is in {allCells}].");
    //: {cells} and {lastCells} are each one cell, or a list joined by "or"
    const QString different = tr("So either [base:{digit} is in {cells}] after all, or "
                                 "[base:{lastDigit} is in {lastCells}].");
    const bool overlap = first.digit == last.digit && first.cells.intersects(last.cells);
    Sentence ending(overlap ? same : different, values);
    return ending += removalsByEnds(step, board);
}

Sentence ChainSentences::removalsByEnds(const Step& step, const Board& board)
{
    const Candidates& one = step.links.front().from;
    const Candidates& other = step.links.back().to;
    const CellSet ends = one.cells | other.cells;
    Sentence text;
    if (one.digit == other.digit) {
        if (ends.hasSeveral())
            text = PatternSentences::seesAll(ends, one.digit);
    } else if (ends.hasOne()) {
        //: {digits} is two digits joined by "or"
        text = Sentence(tr("Either way, [base:{cell} is {digits}], and nothing else."),
                        {{"cell", Phrase::cells(ends)},
                         {"digits", Phrase::anyDigit({one.digit, other.digit})}});
    } else {
        for (Candidate victim : step.removed)
            if (victim.digit == one.digit || victim.digit == other.digit)
                text += holdsOrSees(step, victim);
    }
    text += furtherDigits(step, board);
    return PatternSentences::withRemovals(text, step);
}

Sentence ChainSentences::furtherDigits(const Step& step, const Board& board)
{
    Sentence text;
    DigitSet told;
    for (Candidate victim : step.removed) {
        const std::vector<Candidates> ends = furtherEnds(step, victim, board);
        if (ends.empty() || told.contains(victim.digit))
            continue;
        told.insert(victim.digit);
        //: {cells} is one cell, or a list joined by "or"
        const QString ofOneSet =
            tr("The same goes for [base:{digit} in {cells}], another digit of that set.");
        //: {cells} is a list joined by "or"
        const QString ofBothSets =
            tr("The same goes for {digit}, which both sets also have: [base:it is in {cells}].");
        text += Sentence(ends.size() == 1 ? ofOneSet : ofBothSets,
                         {{"digit", Phrase::digit(victim.digit)},
                          {"cells", Phrase::anyCell(ends.front().cells | ends.back().cells)}});
    }
    return text;
}

Sentence ChainSentences::holdsOrSees(const Step& step, Candidate victim)
{
    const Candidates& first = step.links.front().from;
    const Candidates& last = step.links.back().to;
    const bool seesFirst = victim.digit == first.digit;
    //: {cells} is one cell, or a list joined by "or"
    const QString seesThenHolds = tr("In the first case {cell} sees the [base:{digit} in {cells}], "
                                     "and in the second it is [base:{own}].");
    //: {cells} is one cell, or a list joined by "or"
    const QString holdsThenSees = tr("In the first case {cell} is [base:{own}], and in the second "
                                     "it sees the [base:{digit} in {cells}].");
    return Sentence(seesFirst ? seesThenHolds : holdsThenSees,
                    {{"cell", Phrase::cell(victim.cell)},
                     {"own", Phrase::digit((seesFirst ? last : first).digit)},
                     {"digit", Phrase::digit(victim.digit)},
                     {"cells", Phrase::anyCell((seesFirst ? first : last).cells)}});
}

Sentence ChainSentences::loopRemovals(const Step& step, const Board& board)
{
    Sentence text;
    std::vector<Candidate> unexplained = step.removed;
    for (const Link& link : step.links) {
        const auto victims =
            std::stable_partition(unexplained.begin(), unexplained.end(), [&](Candidate victim) {
                return !loopLinkRemoves(link, victim, board);
            });
        if (victims != unexplained.end())
            text += loopRemoval(step, link, {victims, unexplained.end()});
        unexplained.erase(victims, unexplained.end());
    }
    assert(unexplained.empty());
    return text;
}

Sentence ChainSentences::loopRemoval(const Step& step, const Link& link,
                                     const std::vector<Candidate>& victims)
{
    const Sentence::Slot removed{"candidates", Phrase::candidates(victims)};
    if (link.strong) {
        DigitSet digits;
        for (Candidate victim : victims)
            digits.insert(victim.digit);
        //: {set} is a letter, {digits} one digit or more
        return Sentence(tr("{set} must hold {digits}, which rules out [removed:{candidates}]."),
                        {removed,
                         {"set", Phrase::set(*setOfLink(letteredSets(step), link))},
                         {"digits", Phrase::theDigits(digits)}});
    }
    const Sentence::Slot cells{"cells", Phrase::anyCell(link.from.cells | link.to.cells)};
    if (link.house)
        //: {cells} is a list joined by "or"
        return Sentence(tr("[base:{cells} is {digit}], which rules out [removed:{candidates}]."),
                        {removed, cells, {"digit", Phrase::digit(link.from.digit)}});
    //: {cells} is one cell, {digits} two digits joined by "or"
    return Sentence(
        tr("Only [base:{digits} can go in {cells}], which rules out [removed:{candidates}]."),
        {removed, cells, {"digits", Phrase::anyDigit({link.from.digit, link.to.digit})}});
}

} // namespace crosshatch::internal
