#include "ui/text/subset_sentences.h"

#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"
#include "ui/text/single_sentences.h"
#include "ui/text/technique_text.h"

#include <array>

namespace crosshatch::internal {

Explanation SubsetSentences::intersection(const Step& step, const Board& board,
                                          const History& history)
{
    const Mark base = mergedMarks(step, Role::Base);
    return PatternSentences::argument(
        step, whereCanBaseGo(base), confinement(step, board, history),
        PatternSentences::withRemovals(
            Sentence(tr("Whichever it is, no other cell [cover:{inHouse}] can then be {digit}."),
                     {{"digit", Phrase::digits(base.digits)},
                      {"inHouse", Phrase::inHouses(mergedMarks(step, Role::Cover).houses)}}),
            step));
}

Explanation SubsetSentences::nakedSubset(const Step& step)
{
    const Mark base = mergedMarks(step, Role::Base);
    const std::initializer_list<Sentence::Slot> values{
        {"inHouses", Phrase::inHouses(mergedMarks(step, Role::Cover).houses)},
        {"cells", Phrase::cells(base.cells)},
        {"digits", Phrase::theDigits(base.digits)}};
    return PatternSentences::argument(
        step, Sentence(tr("Look for cells with few candidates [cover:{inHouses}]."), values),
        {Sentence(tr("Between them, [base:{cells}] can only hold [base:{digits}]."), values)},
        PatternSentences::withRemovals(
            Sentence(tr("With as many cells as digits, they use those digits up.")), step));
}

Explanation SubsetSentences::hiddenSubset(const Step& step, const Board& board,
                                          const History& history)
{
    const Mark base = mergedMarks(step, Role::Base);
    return PatternSentences::argument(
        step, whereCanBaseGo(base), confinement(step, board, history),
        PatternSentences::withRemovals(
            Sentence(tr("With as many digits as cells, there is no room for any other digit.")),
            step));
}

Explanation SubsetSentences::fish(const Step& step)
{
    if (step.technique == Technique::FinnedFish)
        return finnedFish(step);
    const Mark base = mergedMarks(step, Role::Base);
    const HouseSet cover = mergedMarks(step, Role::Cover).houses;
    const std::initializer_list<Sentence::Slot> values{{"digit", Phrase::digits(base.digits)},
                                                       {"crossing", Phrase::houses(cover)}};
    return PatternSentences::argument(
        step, whereCanBaseGo(base),
        {Sentence(tr("Only where they cross [cover:{crossing}]."), values)},
        PatternSentences::withRemovals(
            Sentence(tr("Each of [base:these lines] needs its own {digit}, so between them they "
                        "supply every {digit} in [cover:the crossing lines]."),
                     values),
            step));
}

Explanation SubsetSentences::finnedFish(const Step& step)
{
    const Mark base = mergedMarks(step, Role::Base);
    const CellSet fin = mergedMarks(step, Role::Extra).cells;
    const std::initializer_list<Sentence::Slot> values{
        {"digit", Phrase::digits(base.digits)},
        {"crossing", Phrase::houses(mergedMarks(step, Role::Cover).houses)},
        {"cells", Phrase::cells(fin)},
        {"inBox", Phrase::inHouse(House::box(fin.first().box()))},
        {"candidates", Phrase::candidates(step.removed)}};
    Explanation text = PatternSentences::argument(
        step, whereCanBaseGo(base),
        {Sentence(tr("Only where they cross [cover:{crossing}], or in [extra:the fin, {cells}]."),
                  values),
         Sentence(tr("If {digit} is not in [extra:the fin], each of [base:these lines] needs its "
                     "own {digit} at a crossing, so they supply every {digit} in [cover:the "
                     "crossing lines]."),
                  values),
         Sentence(tr("If it is in [extra:the fin], no other cell [extra:{inBox}] can be {digit}."),
                  values)},
        Sentence(tr("Each case rules out [removed:{candidates}]."), values));
    text.title = finnedFishName(base);
    return text;
}

Explanation SubsetSentences::sueDeCoq(const Step& step)
{
    const Mark crossing = mergedMarks(step, Role::Base);
    const Mark line = mergedMarks(step, Role::Cover);
    const Mark box = mergedMarks(step, Role::Extra);
    const DigitSet twice = line.digits & box.digits;
    const std::initializer_list<Sentence::Slot> values{
        {"line", Phrase::houses(line.houses)},
        {"box", Phrase::houses(box.houses)},
        {"cells", Phrase::cells(crossing.cells)},
        {"digits", Phrase::theDigits(crossing.digits)},
        {"lineCells", Phrase::cells(line.cells)},
        {"lineDigits", Phrase::theDigits(line.digits)},
        {"boxCells", Phrase::cells(box.cells)},
        {"boxDigits", Phrase::theDigits(box.digits)},
        {"count", QString::number((crossing.cells | line.cells | box.cells).size())},
        {"twice", Phrase::theDigits(twice)},
        {"lineUses", Phrase::theDigits(line.digits | (crossing.digits - box.digits))},
        {"boxUses", Phrase::theDigits(box.digits | (crossing.digits - line.digits))}};
    //: {count} is 4 or more
    Sentence count(twice.empty() ? tr("That makes {count} cells for {count} digits.")
                                 : tr("That makes {count} cells for {count} digits, counting "
                                      "{twice} once for the line and once for the box."),
                   values);
    count += Sentence(tr("Each digit keeps to the line or to the box, so none can repeat, and all "
                         "are needed."));
    return PatternSentences::argument(
        step, Sentence(tr("Look where [cover:{line}] crosses [extra:{box}]."), values),
        {Sentence(tr("There, [base:{cells}] can only hold [base:{digits}]."), values),
         //: {lineCells} is one cell or more
         Sentence(tr("In the line, [cover:{lineCells}] can only hold [cover:{lineDigits}]."),
                  values),
         //: {boxCells} is one cell or more
         Sentence(tr("In the box, [extra:{boxCells}] can only hold [extra:{boxDigits}]."), values),
         count},
        PatternSentences::withRemovals(
            Sentence(tr("So they use up [cover:{lineUses} in the line], and [extra:{boxUses} in "
                        "the box]."),
                     values),
            step));
}

Sentence SubsetSentences::whereCanBaseGo(const Mark& base)
{
    //: {digits} is one digit or a list of them
    return Sentence(
        tr("Where can {digits} go [base:{inHouses}]?"),
        {{"digits", Phrase::theDigits(base.digits)}, {"inHouses", Phrase::inHouses(base.houses)}});
}

std::vector<Sentence> SubsetSentences::confinement(const Step& step, const Board& board,
                                                   const History& history)
{
    const std::vector<Mark> marks = confiningMarks(step, board);
    const Mark base = mergedMarks(step, Role::Base);
    Table<Digit, HouseSet> rays;
    DigitSet untold;
    for (const Mark& mark : marks)
        if (mark.role == Role::Witness) {
            rays[mark.digits.first()] |= mark.houses;
            untold |= mark.digits;
        }
    Sentence witnesses;
    while (!untold.empty()) {
        const HouseSet houses = rays[untold.first()];
        DigitSet alike;
        for (Digit digit : untold)
            if (rays[digit] == houses)
                alike.insert(digit);
        untold -= alike;
        witnesses += Sentence(
            alike.hasOne() ? tr("[witness:{digits} is already {inHouses}].")
                           : tr("[witness:{digits} are already {inHouses}]."),
            {{"digits", Phrase::theDigits(alike)}, {"inHouses", Phrase::inHouses(houses)}});
    }
    const Sentence removed = SingleSentences::removedEarlier(marks, history);
    return {witnesses, removed,
            Sentence(marks.empty() ? tr("Only [base:{cells}] are open.")
                                   : tr("That leaves only [base:{cells}]."),
                     {{"cells", Phrase::cells(base.cells)}})};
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
