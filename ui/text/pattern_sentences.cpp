#include "ui/text/pattern_sentences.h"

#include "core/board/candidate_set.h"
#include "ui/text/phrases.h"
#include "ui/text/technique_text.h"

namespace crosshatch::internal {

Explanation PatternSentences::argument(const Step& step, Sentence opening,
                                       const std::vector<Sentence>& reasons, Sentence conclusion)
{
    Explanation text{
        TechniqueText::name(step.technique), std::move(opening), {}, std::move(conclusion)};
    for (const Sentence& reason : reasons)
        if (!reason.isEmpty())
            text.reasons.push_back({reason});
    return text;
}

Sentence PatternSentences::withRemovals(Sentence summary, const Step& step)
{
    return summary += Sentence(tr("That rules out [removed:{candidates}]."),
                               {{"candidates", Phrase::candidates(step.removed)}});
}

Sentence PatternSentences::introduction(const LetteredSet& set, Glossary& terms)
{
    const Sentence::Slot letter{"set", Phrase::set(set)};
    const Sentence::Slot cells{"cells", Phrase::cells(set.cells).inked(set.ink)};
    if (set.cells.hasOne())
        //: {set} is a letter, {cells} one cell, and {digits} two digits joined by "or"
        return Sentence(tr("Set {set} is the one cell {cells}, which can only be {digits}."),
                        {letter, cells, {"digits", Phrase::anyDigit(set.digits).inked(set.ink)}});
    const Sentence::Slot digits{"digits", Phrase::digits(set.digits).inked(set.ink)};
    if (!terms.defines(Glossary::Term::LockedSet))
        //: {set} is a letter
        return Sentence(tr("Set {set} is {cells}, and lacks just one of the digits {digits}."),
                        {letter, cells, digits});
    //: {set} is a letter. {cellCount} is 2 or more, and {digitCount} is one more than that.
    return Sentence(tr("Set {set} is {cells}: {cellCount} cells {inHouse} with the {digitCount} "
                       "digits {digits}, so it lacks just one of them."),
                    {letter,
                     cells,
                     {"cellCount", QString::number(set.cells.size())},
                     {"inHouse", Phrase::inHouse(commonHouses(set.cells).first())},
                     {"digitCount", QString::number(set.digits.size())},
                     digits});
}

Sentence PatternSentences::meaningOfSeeing()
{
    return Sentence(tr("Two cells “see” each other if they share a row, column or box."));
}

Sentence PatternSentences::seesAll(CellSet cells, Digit digit)
{
    //: Cells see each other if they share a row, column or box
    return Sentence(cells.size() == 2 ? tr("A cell that sees both cannot be {digit}.")
                                      : tr("A cell that sees them all cannot be {digit}."),
                    {{"digit", Phrase::digit(digit)}});
}

Sentence PatternSentences::eitherEndRulesOut(CellSet ends, const Step& step)
{
    //: {cells} is one cell, or a list. Cells see each other if they share a row, column or box.
    return Sentence(ends.size() == 2 ? tr("Seeing both, [removed:{cells} cannot be {digit}].")
                                     : tr("Seeing them all, [removed:{cells} cannot be {digit}]."),
                    {{"cells", Phrase::cells(CandidateSet(step.removed).cells())},
                     {"digit", Phrase::digit(step.links.front().from.digit)}});
}

Sentence PatternSentences::oneHoldsExtra(const Step& step)
{
    const Mark extra = mergedMarks(step, Role::Extra);
    const Digit digit = extra.digits.first();
    //: {cells} is a list joined by "or"
    Sentence text(tr("So [extra:{cells} must be {digit}]."),
                  {{"cells", Phrase::anyCell(extra.cells)}, {"digit", Phrase::digit(digit)}});
    return text += seesAll(extra.cells, digit);
}

} // namespace crosshatch::internal
