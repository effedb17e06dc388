#include "ui/text/colouring_sentences.h"

#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"

#include <algorithm>

namespace crosshatch::internal {

Explanation ColouringSentences::simpleColouring(const Step& step)
{
    const Mark first = mergedMarks(step, Role::Base);
    const Mark second = mergedMarks(step, Role::Cover);
    const Sentence::Slot digit{"digit", Phrase::digits(first.digits)};

    Sentence summary(tr("A cell that sees both colours cannot be {digit} either way."), {digit});
    for (CellSet colour : {first.cells, second.cells})
        if (colour.contains(step.removed.front().cell))
            summary = wrongColour(colour);
    return PatternSentences::argument(
        step,
        Sentence(
            tr("Follow {digit} through the rows, columns and boxes where it has just two places."),
            {digit}),
        {Sentence(tr("Exactly one end of each link is {digit}, so it is either in [base:{first}], "
                     "or else in [cover:{second}]."),
                  {digit,
                   {"first", Phrase::cells(first.cells)},
                   {"second", Phrase::cells(second.cells)}})},
        PatternSentences::withRemovals(summary, step));
}

Explanation ColouringSentences::remotePair(const Step& step)
{
    const Mark first = mergedMarks(step, Role::Base);
    return PatternSentences::argument(
        step,
        Sentence(tr("Follow the cells that can only be {digits}."),
                 {{"digits", Phrase::anyDigit(first.digits)}}),
        {Sentence(tr("Linked cells see each other and must differ, so one digit is in "
                     "[base:{first}], and the other in [cover:{second}]."),
                  {{"first", Phrase::cells(first.cells)},
                   {"second", Phrase::cells(mergedMarks(step, Role::Cover).cells)}})},
        PatternSentences::withRemovals(
            Sentence(tr("A cell that sees both colours sees both digits.")), step));
}

Sentence ColouringSentences::wrongColour(CellSet colour)
{
    const HouseSet houses = HouseSet::all();
    const House crowded = *std::ranges::find_if(
        houses, [colour](House house) { return (colour & cellsOf(house)).hasSeveral(); });
    return Sentence(
        tr("But [removed:{cells}] are together {inHouse}, so theirs is the wrong colour."),
        {{"cells", Phrase::cells(colour & cellsOf(crowded))},
         {"inHouse", Phrase::inHouse(crowded)}});
}

} // namespace crosshatch::internal
