#include "ui/text/exocet_sentences.h"

#include "core/techniques/pattern.h"
#include "ui/text/pattern_sentences.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {

Explanation ExocetSentences::explain(const Step& step, const Board& board, const QString& shownIn)
{
    const std::vector<Exocet> exocets = exocetsIn(step);
    const Exocet& exocet = exocets.front();
    const bool recalls = !shownIn.isEmpty() && exocets.size() == 1;
    std::vector<Sentence> reasons = recalls ? std::vector<Sentence>() : proof(exocets);

    const std::size_t proven = reasons.size();
    const CandidateSet removed(step.removed);
    const bool showsMirrors = !mergedMarks(step, Role::LockedSet).cells.empty();
    for (const ExocetRule& rule : rulesThatApply(exocets, board, showsMirrors)) {
        const CandidateSet own = rule.victims & removed;
        if (own.empty())
            continue;
        const Sentence words = consequence(rule, exocet, board);
        reasons.push_back(
            PatternSentences::withRemovals(words, {.removed = candidatesIn(board, own)}));
    }
    Sentence conclusion = PatternSentences::withRemovals({}, step);
    if (reasons.size() > proven) {
        conclusion = reasons.back();
        reasons.pop_back();
    }

    const std::initializer_list<Sentence::Slot> values{{"base", Phrase::cells(exocet.base)},
                                                       {"targets", Phrase::cells(exocet.targets)},
                                                       {"digits", Phrase::theDigits(exocet.digits)},
                                                       {"step", shownIn}};
    const Sentence opening(recalls ? tr("As step {step} showed, the targets [extra:{targets}] "
                                        "repeat the two digits of the base, [base:{base}].")
                                   : tr("The base, [base:{base}], holds two of [base:{digits}]."),
                           values);
    Explanation text = PatternSentences::argument(step, opening, reasons, conclusion);
    text.recallsPattern = recalls;
    if (exocets.size() > 1)
        text.title = tr("Double Exocet");
    return text;
}

std::vector<Sentence> ExocetSentences::proof(std::span<const Exocet> exocets)
{
    const Exocet& exocet = exocets.front();
    std::vector<Phrase> covers;
    for (Digit digit : exocet.digits) {
        const HouseSet cover = exocet.covers[digit];
        const Sentence::Slot name{"digit", Phrase::digit(digit)};
        //: An item of a list that follows "they can take"
        covers.push_back(cover.empty() ? Phrase::of(tr("no {digit}"), {name})
                                       //: An item of a list that follows "they can take"
                                       : Phrase::of(tr("{digit} only {inHouses}"),
                                                    {name, {"inHouses", Phrase::inHouses(cover)}}));
    }
    const std::initializer_list<Sentence::Slot> values{
        {"targets", Phrase::cells(exocet.targets)},
        {"companions", Phrase::cells(exocet.companions())},
        {"lines", Phrase::houses(exocet.crossLines())},
        {"covers", Phrase::listOfLists(covers)},
        {"otherCompanions", Phrase::cells(exocets.back().companions())},
        {"otherBase", Phrase::cells(exocets.back().base)},
        {"otherTargets", Phrase::cells(exocets.back().targets)}};
    std::vector reasons{
        Sentence(tr("The targets, [extra:{targets}], lie in the two boxes in line with it. Their "
                    "companions, [witness:{companions}], can hold none of those digits."),
                 values),
        Sentence(tr("Each digit is needed three times on the cross lines, [base:{lines}]."),
                 values),
        Sentence(
            tr("Beyond these three boxes, they can take [cover:{covers}]. That is twice at most."),
            values),
        Sentence(tr("So a digit of the base needs a third place on them, inside these boxes. The "
                    "base sees all those cells but the companions and the targets. So the two "
                    "targets repeat the two digits of the base, whatever else is supposed."))};
    if (exocets.size() > 1)
        reasons.back() +=
            Sentence(tr("For the same reasons [extra:{otherTargets}], with the companions "
                        "[witness:{otherCompanions}], repeat a second base, [base:{otherBase}]."),
                     values);
    return reasons;
}

Sentence ExocetSentences::consequence(const ExocetRule& rule, const Exocet& exocet,
                                      const Board& board)
{
    const Digit digit = rule.digit.value_or(exocet.digits.first());
    const Cell cell = rule.cell.value_or(exocet.base.first());
    const auto words = [&](const QString& pattern, HouseSet houses = {}) {
        return Sentence(
            pattern,
            {{"digit", Phrase::digit(digit)},
             {"cell", Phrase::cell(cell)},
             {"pair", Phrase::anyCell(exocet.base.contains(cell) ? exocet.targets : exocet.base)},
             {"inHouses", houses.empty() ? Phrase(QString()) : Phrase::inHouses(houses)}});
    };
    using Kind = ExocetRule::Kind;
    switch (rule.kind) {
    case Kind::OnlyBaseDigits:
        return words(rule.digit
                         ? tr("The base has no {digit} left, so neither target can be {digit}.")
                         : tr("A target can hold no digit that the base lacks."));
    case Kind::NoTarget:
        return words(tr("Neither target can be {digit}, so it is not in the base."));
    case Kind::OneCover:
        return words(tr("If {digit} were in the base, the cross lines would need it in both "
                        "targets, which must differ."));
    case Kind::CoveredTarget:
        return words(tr("If {cell} were {digit}, the other two cross lines would both need their "
                        "{digit} [cover:{inHouses}]."),
                     exocet.covers[digit] - exocet.crossLineOf(cell));
    case Kind::Repeated:
        //: {pair} is two cells joined by "or"
        return words(
            tr("{cell} is {digit}, so {pair} must be {digit} too, and only one of them can."));
    case Kind::Certain:
        return words(tr("{cell} is {digit}. So {digit} is in a base cell, in a target, and on the "
                        "cross lines [cover:{inHouses}]."),
                     exocet.covers[digit]);
    case Kind::NoPartner:
        return lackOfPartner(digit, cell, exocet, board);
    case Kind::Double:
        return words(tr("A digit of both bases would be in a target of each too, and so four times "
                        "in three boxes, or twice in one line. So the two bases hold all four "
                        "digits. Each is in a base cell, in a target, and on the cross lines in "
                        "both of [cover:the houses named for it]."));
    case Kind::NoMirror:
    case Kind::LoneMirror:
        break;
    }
    return mirrorConsequence(rule, exocet);
}

Sentence ExocetSentences::lackOfPartner(Digit digit, Cell cell, const Exocet& exocet,
                                        const Board& board)
{
    const auto fitting = [&](Cell target) {
        const DigitSet digits = exocet.digitsFitting(target, board);
        return digits.empty() ? Phrase(tr("nothing")) : Phrase::anyDigit(digits);
    };
    //: {firstDigits} and {lastDigits} are digits joined by "or"
    return Sentence(
        tr("A target's digit must come again in its mirror cells, in the other target's box. That "
           "leaves {firstDigits} for [extra:{first}], and {lastDigits} for [extra:{last}]. No such "
           "pair is also in the base if {cell} is {digit}."),
        {{"first", Phrase::cell(exocet.targets.first())},
         {"last", Phrase::cell(exocet.targets.last())},
         {"firstDigits", fitting(exocet.targets.first())},
         {"lastDigits", fitting(exocet.targets.last())},
         {"cell", Phrase::cell(cell)},
         {"digit", Phrase::digit(digit)}});
}

Sentence ExocetSentences::mirrorConsequence(const ExocetRule& rule, const Exocet& exocet)
{
    const Cell target = rule.cell.value_or(exocet.targets.first());
    const std::initializer_list<Sentence::Slot> values{
        {"target", Phrase::cell(target)},
        {"mirror", Phrase::anyCell(exocet.mirrorOf(target)).inked(Ink::SetA)},
        {"digit", Phrase::digit(rule.digit.value_or(exocet.digits.first()))}};
    //: {mirror} is two cells joined by "or"
    Sentence text(tr("The digit of [extra:{target}] is needed in the other target's box too, but "
                     "not on its own line or the base's, nor in a target or companion. That leaves "
                     "its mirror cells, {mirror}."),
                  values);
    return text += Sentence(
               rule.kind == ExocetRule::Kind::NoMirror
                   ? tr("Neither of them can be {digit}.")
                   : tr("Just one of them can take a base digit, so that one equals {target}."),
               values);
}

} // namespace crosshatch::internal
