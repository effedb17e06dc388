#include "core/answer/removal_check.h"

#include "core/answer/link_check.h"
#include "core/catalogue/catalogue.h"

#include <algorithm>
#include <tuple>

namespace crosshatch::internal {
namespace {

/// Statements of which the step shows one to be true, so that a victim must clash with them all.
std::vector<Candidates> outcomesOf(const Step& step)
{
    const Family family = familyOf(step.technique);
    std::vector<Candidates> outcomes;
    if (step.technique == Technique::ForcingChain) {
        for (const Link& link : step.links)
            if (!link.strong && link.to == step.links.back().to)
                outcomes.push_back(link.from);
    } else if (family == Family::Chain || family == Family::ShortChain) {
        if (step.links.back().strong)
            outcomes = {step.links.front().from, step.links.back().to};
    } else if (const Mark extra = mergedMarks(step, Role::Extra);
               extra.digits.hasOne()
               && (family != Family::Uniqueness || extra.cells.hasSeveral())) {
        outcomes = {{extra.cells, extra.digits.first()}};
    }
    return outcomes;
}

/// For patterns that clear houses: intersections, subsets and fish.
std::optional<Fault> faultOfClearing(const Step& step, const Fault& about)
{
    const Mark base = mergedMarks(step, Role::Base);
    const HouseSet cover = mergedMarks(step, Role::Cover).houses;
    const bool isInBase = base.cells.contains(about.cells);
    const bool isOwnDigit = base.digits.contains(about.digits);
    if (isInBase && isOwnDigit)
        return Fault{Fault::Kind::PartOfPattern, about.cells, about.digits, {}, about.cells};
    // A hidden subset has no cover: it clears its own cells.
    if (cover.empty())
        return Fault{Fault::Kind::OutsidePattern, base.cells, about.digits, {}, about.cells};
    if (!isOwnDigit)
        return Fault{Fault::Kind::OtherDigit, about.cells, about.digits, {}, about.cells};
    if (!cellsOf(cover).contains(about.cells))
        return Fault{Fault::Kind::OutsideHouses, about.cells, about.digits, cover, about.cells};
    return std::nullopt;
}

Fault faultOfRemoval(const Step& step, Candidate wrong)
{
    Fault fault{Fault::Kind::DoesNotFollow, {wrong.cell}, {wrong.digit}, {}, {wrong.cell}};
    const auto as = [&fault](Fault::Kind kind) {
        fault.kind = kind;
        return fault;
    };
    const Family family = familyOf(step.technique);
    if (family == Family::Intersection || family == Family::Subset || family == Family::Fish)
        if (const std::optional<Fault> outside = faultOfClearing(step, fault))
            return *outside;
    if (family == Family::Colouring)
        for (const Mark& colour : step.marks) {
            if (!colour.digits.contains(wrong.digit))
                return as(Fault::Kind::OtherDigit);
            if (!(peersOf(wrong.cell) | wrong.cell).intersects(colour.cells))
                return {
                    .kind = Fault::Kind::SeesNone, .cells = {wrong.cell}, .culprits = colour.cells};
        }
    for (const Candidates& outcome : outcomesOf(step)) {
        if (outcome.digit == wrong.digit && outcome.cells.contains(wrong.cell))
            return as(Fault::Kind::PartOfPattern);
        if (const std::optional<Fault> spared = weakLinkFault(outcome, {{wrong.cell}, wrong.digit}))
            return *spared;
    }
    return fault;
}

/// Readings may clear different houses, and a removal is only outside them if it is outside all.
Fault faultUnderEveryReading(std::span<const Step> readings, const Step& meant, Candidate wrong)
{
    Fault fault = faultOfRemoval(meant, wrong);
    if (fault.kind != Fault::Kind::OutsideHouses)
        return fault;
    for (const Step& reading : readings) {
        const Fault other = faultOfRemoval(reading, wrong);
        if (other.kind != Fault::Kind::OutsideHouses)
            return other;
        fault.houses |= other.houses;
    }
    return fault;
}

} // namespace

const Step& likeliestReading(std::span<const Step> readings, const CandidateSet& removals)
{
    return *std::ranges::max_element(readings, {}, [&removals](const Step& step) {
        const CandidateSet removed(step.removed);
        const int missed = (removed - removals).size();
        return std::tuple(missed == 0, (removed & removals).size(), -missed);
    });
}

std::optional<Fault> checkRemovals(std::span<const Step> readings, const CandidateSet& removals)
{
    if (removals.empty())
        return Fault{Fault::Kind::NothingMarked};
    CandidateSet unfounded = removals;
    for (const Step& step : readings)
        unfounded -= CandidateSet(step.removed);
    const Step& meant = likeliestReading(readings, removals);
    if (!unfounded.empty())
        return faultUnderEveryReading(readings, meant, unfounded.first());
    if (const int missed = (CandidateSet(meant.removed) - removals).size(); missed > 0)
        return Fault{.kind = Fault::Kind::MoreToRemove, .wanted = missed};
    return std::nullopt;
}

} // namespace crosshatch::internal
