#include "ui/text/chain_sentences.h"

#include "core/board/candidate_set.h"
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

} // namespace

Explanation ChainSentences::chain(const Step& step, const Board& board, Glossary& terms)
{
    const Candidates& start = step.links.front().from;
    const std::initializer_list<Sentence::Slot> values{
        {"digit", Phrase::digit(start.digit)},
        {"notInCells", Phrase::notInCells(start.cells)},
        {"cells", Phrase::anyCell(start.cells)}};
    const std::optional<ChainContradiction> contradiction = decisiveContradictionOf(step);
    Explanation text{TechniqueText::name(step.technique),
                     Sentence(tr("Suppose that [cover:{digit} is {notInCells}]."), values),
                     reasons(step,
                             {{0, contradiction ? contradiction->link + 1
                                                : static_cast<int>(step.links.size())}},
                             terms)};
    if (contradiction) {
        text.reasons.back().sentence += contradicts(*contradiction);
        //: {cells} is one cell, or a list joined by "or"
        const Sentence truth(tr("So we supposed wrongly, and [base:{digit} is in {cells}]."),
                             values);
        text.conclusion = PatternSentences::withRemovals(truth, step);
    } else if (isLoopChain(step)) {
        text.conclusion =
            Sentence(terms.defines(Glossary::Term::Loop)
                         ? tr("We are back at the start, so the chain is a loop. If we "
                              "supposed wrongly, it runs backwards: what was true is false, "
                              "and what was false is true. What follows holds both ways.")
                         : tr("That closes a loop, so what follows holds both ways round."));
        text.conclusion += loopRemovals(step, board);
    } else {
        text.conclusion = openEnding(step, board);
    }
    return text;
}

Explanation ChainSentences::forcingChain(const Step& step, Glossary& terms)
{
    const Mark choices = mergedMarks(step, Role::Base);
    const std::initializer_list<Sentence::Slot> values{
        {"cells", Phrase::anyCell(choices.cells)},
        {"digits", Phrase::anyDigit(choices.digits)},
        {"digit", Phrase::digits(choices.digits)},
        {"inHouse", Phrase::inHouses(choices.houses)}};
    // A case that contradicts itself ends there.
    std::vector<LinkRange> cases = forcingCases(step);
    std::vector<std::optional<ChainContradiction>> contradictions;
    for (LinkRange& links : cases)
        if (const auto& contradiction =
                contradictions.emplace_back(firstContradictionIn(links.of(step))))
            links.count = contradiction->link + 1;
    const bool areAllPossible =
        std::ranges::none_of(contradictions, &std::optional<ChainContradiction>::has_value);
    Explanation text{
        TechniqueText::name(step.technique),
        choices.houses.empty()
            //: {cells} is one cell, {digits} a list joined by "or"
            ? Sentence(tr("[base:{cells}] can only be [base:{digits}]. Try each in turn."), values)
            //: {cells} is a list joined by "or"
            : Sentence(tr("{inHouse}, {digit} can only go in [base:{cells}]. Try each in turn."),
                       values),
        reasons(step, cases, terms),
        Sentence(areAllPossible
                     ? tr("One of these cases is true, and each rules out [removed:{candidates}].")
                     : tr("Each case that is possible rules out [removed:{candidates}]."),
                 {{"candidates", Phrase::candidates(step.removed)}})};
    std::span<Reason> untold = text.reasons;
    for (LinkRange links : cases) {
        const auto index = static_cast<int>(text.cases.size());
        const Candidates& supposed = step.links[links.first].from;
        Sentence premise(tr("Case {number} of {count}: suppose [base:{cell} is {digit}]."),
                         {{"number", QString::number(index + 1)},
                          {"count", QString::number(cases.size())},
                          {"cell", Phrase::cells(supposed.cells)},
                          {"digit", Phrase::digit(supposed.digit)}});
        text.cases.push_back({supposed, premise, links});
        const std::span<Reason> own = untold.first(links.count);
        untold = untold.subspan(links.count);
        own.front().sentence = premise += own.front().sentence;
        if (contradictions[index])
            (own.back().sentence += contradicts(*contradictions[index])) +=
                Sentence(tr("So this case is impossible."));
        for (Reason& reason : own)
            reason.inCase = index;
    }
    return text;
}

std::vector<Reason> ChainSentences::reasons(const Step& step, const std::vector<LinkRange>& ranges,
                                            Glossary& terms)
{
    const std::vector<LetteredSet> sets = letteredSets(step);
    QStringList introduced;
    std::vector<Reason> told;
    for (LinkRange range : ranges)
        for (int index = range.first; index < range.end(); ++index) {
            const Link& link = step.links[index];
            Sentence sentence;
            if (const LetteredSet* set = setOfLink(sets, link)) {
                if (!introduced.contains(set->letter))
                    sentence = PatternSentences::introduction(*set, terms);
                introduced << set->letter;
                sentence += setReason(link, *set);
            } else {
                sentence = link.strong ? strongReason(link) : weakReason(link);
            }
            told.push_back({sentence, {index, 1}});
        }
    return told;
}

Sentence ChainSentences::contradicts(const ChainContradiction& contradiction)
{
    //: {cells} is one cell, or a list
    return Sentence(tr("That contradicts what we had for {digit} in {cells}."),
                    {{"digit", Phrase::digit(contradiction.earlier.digit)},
                     {"cells", Phrase::cells(contradiction.earlier.cells)}});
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
    const QString ofTwoCells =
        tr("So [base:{cells} is {digit}], or else [base:{lastCells} is {lastDigit}].");
    const bool overlap = first.digit == last.digit && first.cells.intersects(last.cells);
    Sentence ending(overlap                                       ? same
                    : first.cells.hasOne() && last.cells.hasOne() ? ofTwoCells
                                                                  : different,
                    values);
    return ending += removalsByEnds(step, board);
}

Sentence ChainSentences::removalsByEnds(const Step& step, const Board& board)
{
    const Candidates& one = step.links.front().from;
    const Candidates& other = step.links.back().to;
    const CellSet ends = one.cells | other.cells;
    if (ends.hasSeveral() && one.digit == other.digit
        && CandidateSet(CellSet::all(), {one.digit}).contains(CandidateSet(step.removed)))
        return PatternSentences::eitherEndRulesOut(ends, step);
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
    return Sentence(tr("Thus {cell} is [base:{own}], or sees the [base:{digit} in {cells}]."),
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
