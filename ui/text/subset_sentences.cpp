#include "ui/text/subset_sentences.h"

#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"
#include "ui/text/technique_text.h"

#include <array>

namespace crosshatch::internal {

Explanation SubsetSentences::intersection(const Step& step)
{
    const Mark base = mergedMarks(step, Role::Base);
    return PatternSentences::argument(
        step, whereCanBaseGo(base), {onlyIn(Phrase::anyCell(base.cells))},
        Sentence(tr("Whichever it is, no other cell [cover:{inHouse}] can then be {digit}."),
                 {{"digit", Phrase::digits(base.digits)},
                  {"inHouse", Phrase::inHouses(mergedMarks(step, Role::Cover).houses)}}));
}

Explanation SubsetSentences::nakedSubset(const Step& step)
{
    const Mark base = mergedMarks(step, Role::Base);
    const Sentence::Slot inHouses{"inHouses",
                                  Phrase::inHouses(mergedMarks(step, Role::Cover).houses)};
    return PatternSentences::argument(
        step, Sentence(tr("Look for cells with few candidates [cover:{inHouses}]."), {inHouses}),
        {Sentence(tr("Between them, [base:{cells}] can only hold [base:{digits}]."),
                  {{"cells", Phrase::cells(base.cells)}, {"digits", Phrase::digits(base.digits)}})},
        Sentence(tr("With as many cells as digits, they use those digits up [cover:{inHouses}]."),
                 {inHouses}));
}

Explanation SubsetSentences::hiddenSubset(const Step& step)
{
    const Mark base = mergedMarks(step, Role::Base);
    return PatternSentences::argument(
        step, whereCanBaseGo(base), {onlyIn(Phrase::cells(base.cells))},
        Sentence(
            tr("With as many digits as cells, there is no room in them for any other digit.")));
}

Explanation SubsetSentences::fish(const Step& step)
{
    const Mark base = mergedMarks(step, Role::Base);
    const CellSet fins = mergedMarks(step, Role::Extra).cells;
    const Sentence::Slot digit{"digit", Phrase::digits(base.digits)};
    const HouseSet cover = mergedMarks(step, Role::Cover).houses;
    const Sentence::Slot crossing{"crossing", Phrase::houses(cover)};
    const Sentence::Slot inCover{"inHouses", Phrase::inHouses(cover)};
    if (fins.empty())
        return PatternSentences::argument(
            step, whereCanBaseGo(base),
            {Sentence(tr("Only where they cross [cover:{crossing}]."), {crossing})},
            Sentence(tr("Each of [base:these lines] needs its own {digit}, so between them they "
                        "supply every {digit} [cover:{inHouses}]."),
                     {digit, inCover}));

    Explanation text = PatternSentences::argument(
        step, whereCanBaseGo(base),
        {Sentence(tr("Only where they cross [cover:{crossing}], or in [extra:the fin, {cells}]."),
                  {crossing, {"cells", Phrase::cells(fins)}}),
         Sentence(tr("If {digit} is not in [extra:the fin], [base:these lines] supply every "
                     "{digit} [cover:{inHouses}]."),
                  {digit, inCover})},
        Sentence(tr("So either way, any other cell there that sees all of [extra:the fin] cannot "
                    "be {digit}."),
                 {digit}));
    text.title = finnedFishName(base);
    return text;
}

Explanation SubsetSentences::sueDeCoq(const Step& step)
{
    const Mark crossing = mergedMarks(step, Role::Base);
    const Mark line = mergedMarks(step, Role::Cover);
    const Mark box = mergedMarks(step, Role::Extra);
    std::vector reasons{
        Sentence(tr("Only [base:{digits}] can go in [base:{cells}], only [cover:{lineDigits}] in "
                    "[cover:{lineCells}], and only [extra:{boxDigits}] in [extra:{boxCells}]."),
                 {{"cells", Phrase::cells(crossing.cells)},
                  {"digits", Phrase::digits(crossing.digits)},
                  {"lineCells", Phrase::cells(line.cells)},
                  {"lineDigits", Phrase::digits(line.digits)},
                  {"boxCells", Phrase::cells(box.cells)},
                  {"boxDigits", Phrase::digits(box.digits)}})};
    if (const DigitSet twice = line.digits & box.digits; !twice.empty())
        reasons.push_back(Sentence(
            tr("Count {digits} twice, once for [cover:the line] and once for [extra:the box]."),
            {{"digits", Phrase::digits(twice)}}));
    reasons.emplace_back(
        tr("That makes as many digits as cells, and none can repeat, so all are needed."));

    return PatternSentences::argument(
        step,
        Sentence(tr("Look where [cover:{line}] crosses [extra:{box}]."),
                 {{"line", Phrase::houses(line.houses)}, {"box", Phrase::houses(box.houses)}}),
        std::move(reasons),
        Sentence(tr("These cells use up [cover:{lineDigits} {inLine}], and [extra:{boxDigits} "
                    "{inBox}]."),
                 {{"lineDigits", Phrase::digits(line.digits | (crossing.digits - box.digits))},
                  {"inLine", Phrase::inHouses(line.houses)},
                  {"boxDigits", Phrase::digits(box.digits | (crossing.digits - line.digits))},
                  {"inBox", Phrase::inHouses(box.houses)}}));
}

Sentence SubsetSentences::whereCanBaseGo(const Mark& base)
{
    //: {digits} is one digit or a list of them
    return Sentence(
        tr("Where can {digits} go [base:{inHouses}]?"),
        {{"digits", Phrase::digits(base.digits)}, {"inHouses", Phrase::inHouses(base.houses)}});
}

Sentence SubsetSentences::onlyIn(const Phrase& cells)
{
    return Sentence(tr("Only in [base:{cells}]."), {{"cells", cells}});
}

QString SubsetSentences::finnedFishName(const Mark& base)
{
    static constexpr std::array bySize{Technique::XWing, Technique::Swordfish,
                                       Technique::Jellyfish};
    const QString fish = TechniqueText::name(bySize.at(base.houses.size() - 2));
    for (House line : base.houses)
        if ((base.cells & cellsOf(line)).hasOne())
            //: %1 is X-Wing, Swordfish or Jellyfish
            return tr("Sashimi %1").arg(fish);
    //: %1 is X-Wing, Swordfish or Jellyfish
    return tr("Finned %1").arg(fish);
}

} // namespace crosshatch::internal
