#include "ui/text/pattern_sentences.h"

#include "ui/text/phrases.h"
#include "ui/text/technique_text.h"

namespace crosshatch::internal {

Explanation PatternSentences::argument(const Step& step, Sentence opening,
                                       std::vector<Sentence> reasons, Sentence summary)
{
    summary += Sentence(tr("That rules out [removed:{candidates}]."),
                        {{"candidates", Phrase::candidates(step.removed)}});
    Explanation text{
        TechniqueText::name(step.technique), std::move(opening), {}, std::move(summary)};
    const bool oneEach = reasons.size() == step.links.size();
    for (int index = 0; index < std::ssize(reasons); ++index)
        text.reasons.push_back(
            {reasons[index],
             oneEach ? LinkRange{index, 1} : LinkRange{0, static_cast<int>(step.links.size())}});
    return text;
}

Sentence PatternSentences::oneHoldsExtra(const Step& step)
{
    const Mark extra = mergedMarks(step, Role::Extra);
    //: {cells} is a list joined by "or". Cells see each other if they share a row, column or box.
    return Sentence(
        tr("So [extra:{cells} must be {digit}], and a cell that sees each of them cannot be."),
        {{"cells", Phrase::anyCell(extra.cells)}, {"digit", Phrase::digits(extra.digits)}});
}

} // namespace crosshatch::internal
