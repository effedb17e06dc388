#include "ui/text/wing_sentences.h"

#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {

Explanation WingSentences::pivotWing(const Step& step)
{
    const CellSet pivot = mergedMarks(step, Role::Base).cells;
    const Mark tips = mergedMarks(step, Role::Extra);
    const Sentence::Slot shared{"other", Phrase::digits(tips.digits)};

    Sentence summary;
    if (tips.cells.contains(pivot))
        summary = Sentence(tr("Otherwise it is [extra:{other}] itself."), {shared});
    summary += PatternSentences::oneHoldsExtra(step);
    Explanation text = PatternSentences::argument(
        step, Sentence(tr("What can go in [base:{cell}]?"), {{"cell", Phrase::cells(pivot)}}), {},
        PatternSentences::withRemovals(summary, step));
    for (const Link& link : step.links)
        text.reasons.push_back(
            {Sentence(
                 tr("If it is [base:{digit}], then [cover:{cell}] is left with [extra:{other}]."),
                 {{"digit", Phrase::digit(link.from.digit)},
                  {"cell", Phrase::cells(link.to.cells)},
                  shared}),
             {static_cast<int>(text.reasons.size()), 1}});
    return text;
}

Explanation WingSentences::wWing(const Step& step)
{
    const Mark twins = mergedMarks(step, Role::Extra);
    const Link& bridge = step.links.at(1);
    const std::initializer_list<Sentence::Slot> values{
        {"cells", Phrase::cells(twins.cells)},
        {"digits", Phrase::anyDigit(twins.digits | bridge.from.digit)},
        {"digit", Phrase::digit(bridge.from.digit)},
        {"first", Phrase::cells(step.links.front().from.cells)},
        {"second", Phrase::cells(step.links.back().to.cells)},
        {"one", Phrase::anyCell(bridge.from.cells)},
        {"other", Phrase::anyCell(bridge.to.cells)},
        {"house", Phrase::house(*bridge.house)}};
    return PatternSentences::argument(
        //: {cells} lists two cells, and {digits} is two digits joined by "or"
        step, Sentence(tr("[extra:{cells}] can each only be {digits}."), values),
        {Sentence(
             tr("[base:{house}] needs its {digit} in [base:{one}], which sees [extra:{first}], "
                "or in [base:{other}], which sees [extra:{second}]."),
             values),
         Sentence(tr("Either way, [extra:{cells}] cannot both be {digit}."), values)},
        PatternSentences::withRemovals(PatternSentences::oneHoldsExtra(step), step));
}

} // namespace crosshatch::internal
