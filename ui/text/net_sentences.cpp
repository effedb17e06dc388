#include "ui/text/net_sentences.h"

#include "ui/text/phrases.h"
#include "ui/text/technique_text.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// More steps than this are counted, not listed.
constexpr int mostStepsListed = 6;

Sentence aboutCandidate(const QString& pattern, Candidate candidate)
{
    return Sentence(pattern, {{"cell", Phrase::cell(candidate.cell)},
                              {"digit", Phrase::digit(candidate.digit)}});
}

} // namespace

Explanation NetSentences::explain(const Step& step)
{
    const Branch& branch = step.branches.front();
    Explanation text{step.technique == Technique::Tridagon ? tr("Net through a tridagon")
                                                           : TechniqueText::name(step.technique),
                     supposition(branch)};
    if (branch.steps.size() > 1)
        text.reasons.push_back({consequences(branch)});
    text.reasons.push_back({deadEnd(mergedMarks(branch.steps.back(), Role::Focus))});
    text.conclusion = aboutCandidate(tr("That is impossible, so [removed:{cell} is not {digit}]."),
                                     branch.assumed);
    return text;
}

Explanation NetSentences::wrongDigit(const Step& step)
{
    Explanation text = explain(step);
    text.title = tr("Why it is wrong");
    return text;
}

Explanation NetSentences::assumption(const Branch& branch)
{
    return {tr("Assumption"),
            supposition(branch),
            {},
            Sentence(tr("If this leads to a contradiction, it must be wrong."))};
}

Sentence NetSentences::citation(const Grounds& grounds)
{
    QStringList parts;
    for (const QString& assumption : grounds.assumptions)
        //: Follows "This rests on". %1 is such as "r1c2 = 4".
        parts << tr("the assumption %1").arg(assumption);
    if (!grounds.lines.isEmpty())
        //: Follows "This rests on". %1 holds numbers such as 7.2.
        parts << (grounds.lines.size() == 1 ? tr("step %1") : tr("steps %1"))
                     .arg(Phrase::allOf(grounds.lines));
    if (parts.isEmpty())
        return {};
    return Sentence(tr("This rests on {grounds}."), {{"grounds", Phrase::allOf(parts)}});
}

Phrase NetSentences::placements(const std::vector<Candidate>& placed)
{
    std::vector<Phrase> effects;
    effects.reserve(placed.size());
    for (Candidate each : placed)
        effects.emplace_back(Phrase::effect({.placed = each}),
                             Subject{.cells = {each.cell}, .digits = {each.digit}});
    return Phrase::listOf(effects).inked(Ink::Extra);
}

Sentence NetSentences::forces(const std::vector<Candidate>& placed)
{
    if (const auto count = static_cast<int>(placed.size()); count > mostStepsListed)
        return Sentence(tr("That forces %n single(s), one after another.", nullptr, count));
    //: {placements} is a list such as "r1c2 = 4 and r5c2 = 7"
    return Sentence(tr("That forces {placements}."), {{"placements", placements(placed)}});
}

Sentence NetSentences::supposition(const Branch& branch)
{
    return aboutCandidate(branch.holds ? tr("Suppose [extra:{cell} is {digit}].")
                                       : tr("Suppose [extra:{cell} is not {digit}]."),
                          branch.assumed);
}

Sentence NetSentences::consequences(const Branch& branch)
{
    const std::span steps(branch.steps.begin(), branch.steps.end() - 1);
    const auto count = static_cast<int>(steps.size());
    const auto nets = static_cast<int>(
        std::ranges::count_if(steps, [](const Step& step) { return !step.branches.empty(); }));
    std::vector<Candidate> placed;
    for (const Step& step : steps)
        if (isSingle(step.technique))
            placed.push_back(*step.placed);
    if (placed.size() == steps.size())
        return forces(placed);
    Sentence summary(tr("That forces %n step(s), one after another.", nullptr, count));
    if (nets > 0)
        summary += Sentence(
            tr("Among them, %n further assumption(s) must be tried and refuted.", nullptr, nets));
    return summary;
}

Sentence NetSentences::deadEnd(const Mark& focus)
{
    if (focus.houses.empty())
        return Sentence(tr("Then no digit is left for [focus:{cell}]."),
                        {{"cell", Phrase::cell(focus.cells.first())}});
    return Sentence(tr("Then {digit} has no place left [focus:{inHouse}]."),
                    {{"digit", Phrase::digit(focus.digits.first())},
                     {"inHouse", Phrase::inHouse(focus.houses.first())}});
}

} // namespace crosshatch::internal
