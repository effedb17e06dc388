#include "core/techniques/nets/refuter.h"

#include "core/techniques/nets/shortest_trail.h"

#include <algorithm>
#include <map>

namespace crosshatch::internal {
namespace {

Reach innerReach(Reach reach)
{
    return static_cast<Reach>(static_cast<int>(reach) - static_cast<int>(Reach::Nested));
}

} // namespace

std::vector<Candidate> byConsequences(const Propagator& state, const CandidateSet& candidates,
                                      bool ifTrue)
{
    std::vector<std::pair<int, Candidate>> ranked;
    for (Candidate candidate : candidates) {
        Propagator after = state;
        after.apply(Inference::about(ifTrue ? Rule::NakedSingle : Rule::Net, candidate));
        ranked.emplace_back(after.followSingles() ? after.possible().size() : 0, candidate);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, Candidate>::first);
    std::vector<Candidate> ordered;
    ordered.reserve(ranked.size());
    for (const auto& entry : ranked)
        ordered.push_back(entry.second);
    return ordered;
}

CandidateSet Refuter::failingCandidates(const Propagator& state, Reach reach) const
{
    const CandidateSet candidates = state.candidates();
    CandidateSet failing;
    // If an assumption does not fail, nor does any candidate that it places.
    CandidateSet surviving;
    for (Candidate candidate : candidates) {
        if (surviving.contains(candidate))
            continue;
        Propagator branch = state;
        branch.place(candidate);
        if (!follow(branch, reach, nullptr))
            failing.insert(candidate);
        else
            surviving |= branch.possible() - branch.candidates();
    }
    return failing;
}

std::optional<Refutation> Refuter::refute(const Propagator& state, Candidate assumed,
                                          Reach reach) const
{
    Propagator branch = state;
    branch.place(assumed);
    Trail trail;
    if (follow(branch, reach, &trail))
        return std::nullopt;
    // Several dead ends may need the same inner net.
    std::map<std::pair<Cell, Digit>, std::optional<Refutation>> known;
    return proofAlong(
        std::move(trail), state, assumed, reach,
        [&](const Propagator& before, Candidate candidate) {
            const auto [entry, isNew] = known.try_emplace({candidate.cell, candidate.digit});
            if (isNew)
                entry->second = refute(before, candidate, innerReach(reach));
            return entry->second;
        });
}

std::optional<Refutation> Refuter::refuteBriefly(const Propagator& state, Candidate assumed,
                                                 Reach reach) const
{
    std::optional<Refutation> proof = refute(state, assumed, reach);
    if (!proof || reach != Reach::Singles || m_sink.isCancelled())
        return proof;
    Propagator branch = state;
    branch.place(assumed);
    std::optional<Trail> shorter = shortestTrailToDeadEnd(branch, proof->inferences.size() - 1);
    return shorter ? proofAlong(std::move(*shorter), state, assumed, reach) : proof;
}

/// False if it reaches a contradiction.
bool Refuter::follow(Propagator& state, Reach reach, Trail* trail) const
{
    if (reach == Reach::Singles)
        return state.followSingles(trail);
    if (!state.followPatterns(trail))
        return false;
    while (reach >= Reach::Nested && !m_sink.isCancelled()) {
        const CandidateSet failing = failingCandidates(state, innerReach(reach));
        if (failing.empty())
            break;
        for (Candidate candidate : byConsequences(state, failing, false)) {
            if (!state.candidates().contains(candidate))
                continue;
            state.apply(Inference::about(Rule::Net, candidate), trail);
            if (!state.followPatterns(trail))
                return false;
        }
    }
    return true;
}

} // namespace crosshatch::internal
