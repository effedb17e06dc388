#include "core/techniques/exotic/exocet.h"

#include "core/techniques/pattern.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

using ExocetRules = std::vector<ExocetRule>;
using RuleKind = ExocetRule::Kind;

CandidateSet allBut(Cell cell, DigitSet digits)
{
    return {{cell}, DigitSet::all() - digits};
}

/// Where a digit cannot be once it is known to be in the base.
CellSet closedByTrueDigit(const Exocet& exocet, Digit digit)
{
    return commonPeers(exocet.targets) | (cellsOf(exocet.covers[digit]) - exocet.outerCells());
}

void addPlainRules(const Exocet& exocet, ExocetRules& rules)
{
    const DigitSet others = DigitSet::all() - exocet.digits;
    rules.push_back({RuleKind::OnlyBaseDigits, {}, {}, {}, {exocet.targets, others}});
    for (Digit digit : exocet.digits) {
        const CandidateSet inBase(exocet.base, {digit});
        const CandidateSet inTargets(exocet.targets, {digit});
        rules.push_back({RuleKind::OnlyBaseDigits, digit, {}, inBase, inTargets});
        rules.push_back({RuleKind::NoTarget, digit, {}, inTargets, inBase});
        if (!exocet.covers[digit].hasSeveral())
            rules.push_back({RuleKind::OneCover, digit, {}, {}, inBase | inTargets});
        for (Cell target : exocet.targets) {
            const CandidateSet own({target}, {digit});
            if (exocet.covers[digit].contains(exocet.crossLineOf(target)))
                rules.push_back({RuleKind::CoveredTarget, digit, target, {}, own});
            rules.push_back(
                {RuleKind::NoMirror, digit, target, {exocet.mirrorOf(target), {digit}}, own});
        }
    }
}

void addMirrorRules(const Exocet& exocet, ExocetRules& rules)
{
    for (Cell target : exocet.targets)
        for (Cell mirror : exocet.mirrorOf(target)) {
            const CandidateSet beside(exocet.mirrorOf(target) - mirror, exocet.digits);
            rules.push_back(
                {RuleKind::LoneMirror, {}, target, beside, allBut(mirror, exocet.digits)});
            for (Digit digit : exocet.digits)
                rules.push_back({RuleKind::LoneMirror,
                                 digit,
                                 target,
                                 beside | CandidateSet({target}, {digit}),
                                 {{mirror}, {digit}}});
        }
}

void addRulesOfKnownDigits(const Exocet& exocet, ExocetRules& rules)
{
    for (Cell cell : exocet.base | exocet.targets)
        for (Digit digit : exocet.digits) {
            const CellSet pair = exocet.base.contains(cell) ? exocet.targets : exocet.base;
            for (Cell other : pair)
                rules.push_back({RuleKind::Repeated, digit, cell,
                                 allBut(cell, {digit}) | CandidateSet(pair - other, {digit}),
                                 allBut(other, {digit})});
            rules.push_back(
                {RuleKind::Certain,
                 digit,
                 cell,
                 allBut(cell, {digit}),
                 {closedByTrueDigit(exocet, digit) | commonPeers(exocet.base), {digit}}});
        }
}

ExocetRules standingRules(const Exocet& exocet)
{
    ExocetRules rules;
    addPlainRules(exocet, rules);
    addMirrorRules(exocet, rules);
    addRulesOfKnownDigits(exocet, rules);
    return rules;
}

void addPartnerRules(const Exocet& exocet, const Board& board, ExocetRules& rules)
{
    const DigitSet first = exocet.digitsFitting(exocet.targets.first(), board);
    const DigitSet last = exocet.digitsFitting(exocet.targets.last(), board);
    for (Cell cell : exocet.base)
        for (Digit digit : board.candidates(cell)) {
            const auto isPartner = [&](Digit other) {
                return homesOf(board, other).intersects(exocet.base - cell)
                       && ((first.contains(digit) && last.contains(other))
                           || (last.contains(digit) && first.contains(other)));
            };
            if (std::ranges::none_of(exocet.digits - digit, isPartner))
                rules.push_back({RuleKind::NoPartner, digit, cell, {}, {{cell}, {digit}}});
        }
}

ExocetRule doubleRule(const Exocet& one, const Exocet& other, const Board& board)
{
    ExocetRule rule{RuleKind::Double};
    for (Digit digit : one.digits) {
        const CellSet homes = homesOf(board, digit);
        rule.victims.places(digit) = commonPeers(homes & (one.base | other.base))
                                     | commonPeers(homes & (one.targets | other.targets))
                                     | (cellsOf(one.covers[digit]) - one.outerCells());
    }
    return rule;
}

bool usesMirrors(const ExocetRule& rule)
{
    return rule.kind == RuleKind::NoMirror || rule.kind == RuleKind::LoneMirror
           || rule.kind == RuleKind::NoPartner;
}

Step evidenceOf(std::span<const Exocet> exocets, bool showsMirrors, const Board& board)
{
    constexpr MarkStage mirrorStage = 5;
    Step step{.technique = Technique::Exocet, .difficulty = exoticDifficulty};
    for (const Exocet& exocet : exocets)
        addMarksOf(exocet, board, step.marks);
    for (Cell target : showsMirrors ? exocets.front().targets : CellSet())
        step.marks.push_back(
            {Role::LockedSet, {}, exocets.front().mirrorOf(target), {}, mirrorStage});
    return step;
}

Search offerExocets(std::span<const Exocet> exocets, const Board& board, CandidateSet& removed,
                    StepSink& found)
{
    const ExocetRules rules = rulesThatApply(exocets, board, true);
    CandidateSet victims;
    for (const ExocetRule& rule : rules)
        victims |= rule.victims;
    if (removed.contains(victims))
        return Search::Continue;
    removed |= victims;
    Step step = evidenceOf(exocets, std::ranges::any_of(rules, usesMirrors), board);
    step.removed = candidatesIn(board, victims);
    return found.add(std::move(step));
}

} // namespace

ExocetRules rulesThatApply(std::span<const Exocet> exocets, const Board& board, bool withMirrors)
{
    const Exocet& first = exocets.front();
    ExocetRules rules;
    if (exocets.size() == 1) {
        rules = standingRules(first);
        addPartnerRules(first, board, rules);
    } else {
        rules = {{RuleKind::OnlyBaseDigits,
                  {},
                  {},
                  {},
                  {first.targets | exocets.back().targets, DigitSet::all() - first.digits}},
                 doubleRule(first, exocets.back(), board)};
    }
    if (!withMirrors)
        std::erase_if(rules, usesMirrors);
    CandidateSet possible;
    for (Digit digit : DigitSet::all())
        possible.places(digit) = homesOf(board, digit);
    CandidateSet left(board);
    for (ExocetRule& rule : rules) {
        rule.victims &= rule.premises.intersects(possible) ? CandidateSet() : left;
        left -= rule.victims;
    }
    std::erase_if(rules, [](const ExocetRule& rule) { return rule.victims.empty(); });
    return rules;
}

void findExocets(const Board& board, StepSink& found)
{
    const std::vector<Exocet> exocets = exocetsOn(board);
    CandidateSet removed;
    for (const Exocet& one : exocets)
        for (const Exocet& other : exocets)
            if (isDoubleExocet(one, other)
                && offerExocets(std::array{one, other}, board, removed, found) == Search::Stop)
                return;
    for (const Exocet& exocet : exocets)
        if (offerExocets({&exocet, 1}, board, removed, found) == Search::Stop)
            return;
}

PatternLinks exocetLinks(const Exocet& exocet, const Board& board)
{
    PatternLinks links;
    const CandidateSet candidates(board);
    for (const ExocetRule& rule : standingRules(exocet))
        if (rule.victims.intersects(candidates))
            links.push_back({rule.premises, rule.victims,
                             [exocet, showsMirrors = usesMirrors(rule)](const Board& now) {
                                 return evidenceOf({&exocet, 1}, showsMirrors, now);
                             }});
    return links;
}

} // namespace crosshatch::internal
