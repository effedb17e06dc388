#include "ui/text/wing_sentences.h"

#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {

Explanation WingSentences::pivotWing(const Step& step)
{
    const CellSet pivot = mergedMarks(step, Role::Base).cells;
    const Mark tips = mergedMarks(step, Role::Extra);
    const Sentence::Slot shared{"other", Phrase::digits(tips.digits)};

    std::vector<Sentence> reasons;
    reasons.reserve(step.links.size());
    for (const Link& link : step.links)
        reasons.push_back(Sentence(
            tr("If it is [base:{digit}], then [cover:{cell}] is left with [extra:{other}]."),
            {{"digit", Phrase::digit(link.from.digit)},
             {"cell", Phrase::cells(link.to.cells)},
             shared}));
    Sentence summary;
    if (tips.cells.contains(pivot))
        summary = Sentence(tr("Otherwise it is [extra:{other}] itself."), {shared});
    summary += PatternSentences::oneHoldsExtra(step);
    return PatternSentences::argument(
        step, Sentence(tr("What can go in [base:{cell}]?"), {{"cell", Phrase::cells(pivot)}}),
        std::move(reasons), std::move(summary));
}

Explanation WingSentences::wWing(const Step& step)
{
    const Mark twins = mergedMarks(step, Role::Extra);
    const Link& bridge = step.links.at(1);
    const std::initializer_list<Sentence::Slot> values{
        {"cells", Phrase::cells(twins.cells)},
        {"digit", Phrase::digit(bridge.from.digit)},
        {"other", Phrase::digits(twins.digits)},
        {"first", Phrase::cells(step.links.front().from.cells)},
        {"second", Phrase::cells(bridge.from.cells)},
        {"third", Phrase::cells(bridge.to.cells)},
        {"last", Phrase::cells(step.links.back().to.cells)},
        {"inHouse", Phrase::inHouse(*bridge.house)}};
    return PatternSentences::argument(
        step, Sentence(tr("Both [extra:{cells}] can only be {digit} or [extra:{other}]."), values),
        {Sentence(tr("If [base:{first} is {digit}], then [cover:{second}] is not."), values),
         Sentence(tr("That leaves only [base:{third}] for {digit} [base:{inHouse}]."), values),
         Sentence(tr("Then [cover:{last}] cannot be {digit} as well."), values)},
        PatternSentences::oneHoldsExtra(step));
}

} // namespace crosshatch::internal
