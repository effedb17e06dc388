#include "ui/text/glossary.h"

#include "core/catalogue/catalogue.h"
#include "ui/text/step_parts.h"

namespace crosshatch::internal {

Glossary::Glossary(std::span<const Step> earlier)
{
    for (const Step& step : earlier) {
        if (isBasic(step.technique))
            continue;
        definesSeeingIn(step);
        const bool isChain = familyOf(step.technique) == Family::Chain;
        for (const Mark& mark : step.marks) {
            if (mark.role == Role::LockedSet && mark.cells.hasSeveral()
                && (isChain || step.technique == Technique::DeathBlossom))
                defines(Term::LockedSet);
            if (mark.role == Role::Extra
                && (step.technique == Technique::FrankenFish
                    || step.technique == Technique::MutantFish))
                defines(Term::Fin);
        }
        // An ALS-XZ is not told as a chain.
        if (isChain && step.technique != Technique::AlsXz && isLoopChain(step))
            defines(Term::Loop);
    }
}

bool Glossary::defines(Term term)
{
    const bool isNew = !m_known[static_cast<int>(term)];
    m_known.set(static_cast<int>(term));
    return isNew;
}

bool Glossary::definesSeeingIn(const Step& step)
{
    const Family family = familyOf(step.technique);
    const bool hasTwoEnds =
        family == Family::Chain && step.links.back().strong
        && (step.links.front().from.cells | step.links.back().to.cells).hasSeveral()
        && !decisiveContradictionOf(step);
    return (hasTwoEnds || family == Family::ShortChain || family == Family::Wing
            || family == Family::Colouring)
           && defines(Term::Seeing);
}

} // namespace crosshatch::internal
