#include "ui/text/turbot_sentences.h"

#include "core/board/candidate_set.h"
#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"

#include <utility>

namespace crosshatch::internal {
namespace {

/// A strong link, seen from the weak link that joins it to the other one.
struct TurbotArm {
    House house;
    CellSet near;
    CellSet far;
};

std::pair<TurbotArm, TurbotArm> armsOf(const Step& step)
{
    const Link& first = step.links.front();
    const Link& last = step.links.back();
    return {{*first.house, first.to.cells, first.from.cells},
            {*last.house, last.from.cells, last.to.cells}};
}

} // namespace

Explanation TurbotSentences::turbot(const Step& step)
{
    const auto [first, second] = armsOf(step);
    const Link& joint = step.links.at(1);
    const CellSet ends = first.far | second.far;
    const std::initializer_list<Sentence::Slot> values{
        {"digit", Phrase::digit(joint.from.digit)},
        {"first", Phrase::house(first.house)},
        {"second", Phrase::house(second.house)},
        {"near", Phrase::cells(first.near | second.near)},
        {"inHouse", Phrase::inHouse(*joint.house)},
        {"far", Phrase::anyCell(ends)}};
    const bool isSkyscraper = step.technique == Technique::Skyscraper;
    //: {far} is two cells joined by "or"
    Sentence conclusion(isSkyscraper ? tr("So a top, [base:{far}], is {digit}.")
                                     : tr("So a far end, [base:{far}], is {digit}."),
                        values);
    conclusion += PatternSentences::eitherEndRulesOut(ends, step);
    return PatternSentences::argument(
        step,
        //: {first} and {second} are each a row, a column or a box
        Sentence(tr("[base:{first}] has two places for {digit}, as has [base:{second}]."), values),
        //: {near} lists two cells
        {Sentence(isSkyscraper
                      ? tr("The feet, [cover:{near}], lie {inHouse}, so at most one is {digit}.")
                      : tr("[cover:{near}] lie {inHouse}, so at most one is {digit}."),
                  values)},
        std::move(conclusion));
}

Explanation TurbotSentences::emptyRectangle(const Step& step)
{
    auto [box, line] = armsOf(step);
    if (!box.house.isBox())
        std::swap(box, line);
    const Link& joint = step.links.at(1);
    const CellSet kept = box.far - cellsOf(*joint.house);
    // One cell lies on two lines, of which the one that crosses the joint makes the usual shape.
    const HouseSet lines = commonHouses(kept) & allLines;
    const House other = joint.house->kind() == House::Kind::Row ? lines.last() : lines.first();
    const std::initializer_list<Sentence::Slot> values{
        {"digit", Phrase::digit(joint.from.digit)}, {"inBox", Phrase::inHouse(box.house)},
        {"joint", Phrase::house(*joint.house)},     {"other", Phrase::house(other)},
        {"line", Phrase::house(line.house)},        {"near", Phrase::cells(line.near)},
        {"far", Phrase::cells(line.far)},           {"kept", Phrase::anyCell(kept)},
        {"ends", Phrase::anyCell(kept | line.far)}};
    //: {ends} is a list joined by "or"
    Sentence conclusion(tr("So [base:{ends}] is {digit}."), values);
    conclusion += PatternSentences::eitherEndRulesOut(kept | line.far, step);
    return PatternSentences::argument(
        step,
        //: {joint} and {other} are each a row or a column
        Sentence(tr("[base:{inBox}], {digit} lies on {joint} or {other}."), values),
        //: {line} is a row or a column
        {Sentence(tr("[base:{line}] needs it in [cover:{near}] or [base:{far}]."), values),
         //: {kept} is one cell, or a list joined by "or"
         Sentence(tr("If [cover:{near}] is {digit}, the box's {digit} must be in [base:{kept}]."),
                  values)},
        std::move(conclusion));
}

} // namespace crosshatch::internal
