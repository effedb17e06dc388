#include "ui/text/case_sentences.h"

#include "ui/text/net_sentences.h"
#include "ui/text/pattern_sentences.h"

#include <utility>

namespace crosshatch::internal {

std::vector<Reason> CaseSentences::reasons(const std::vector<PatternCase>& cases)
{
    std::vector<Reason> told;
    bool hasNamedVictims = false;
    for (const PatternCase& each : cases) {
        if (each.struck.empty() && !each.deadEnd) {
            told.push_back({.sentence = filling(each, told.empty()), .played = each});
            continue;
        }
        //: {placements} is a list such as "r1c2 = 4 and r5c2 = 7"
        Sentence text(tr("Case {number} of {count}: suppose {placements}."),
                      {{"number", QString::number(told.size() + 1)},
                       {"count", QString::number(cases.size())},
                       {"placements", NetSentences::placements(each.supposed)}});
        if (!each.forced.empty())
            text += NetSentences::forces(each.forced);
        if (each.deadEnd)
            (text += NetSentences::deadEnd(*each.deadEnd)) +=
                Sentence(tr("So this case is impossible."));
        else if (std::exchange(hasNamedVictims, true))
            text += Sentence(tr("That rules out [removed:the same] again."));
        else
            text = PatternSentences::withRemovals(text, {.removed = each.struck});
        told.push_back({.sentence = text, .played = each});
    }
    return told;
}

Sentence CaseSentences::filling(const PatternCase& way, bool isFirst)
{
    return Sentence(isFirst ? tr("One way would be {placements}.")
                            : tr("The other would be {placements}. Every row, column and box has "
                                 "the same digits as before."),
                    {{"placements", NetSentences::placements(way.placements())}});
}

} // namespace crosshatch::internal
