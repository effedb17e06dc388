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

/// A trail from an assumption to a contradiction, which it cuts down to what one dead end needs.
class TrailPruner {
public:
    TrailPruner(const Propagator& start, Candidate assumed, Reach reach, Trail trail)
        : m_start(start)
        , m_assumed(assumed)
        , m_reach(reach)
        , m_trail(std::move(trail))
        , m_states{start}
    {
        m_states.reserve(m_trail.size() + 1);
        m_states.back().place(assumed);
        for (const Inference& inference : m_trail) {
            m_states.push_back(m_states.back());
            m_states.back().apply(inference);
        }
    }

    /// Works backwards. An inference stays if it was the first to remove a candidate that a later
    /// one needs gone, and then it accounts for every such candidate that it rules out.
    template <typename RefuteInner>
    std::optional<Refutation> prunedFor(const Inference& deadEnd, RefuteInner refuteInner) const
    {
        Refutation proof{m_assumed, m_reach, {deadEnd}, {}, deadEnd.premises(), 1};
        CandidateSet cited = proof.premises;
        for (std::size_t index = m_trail.size(); index-- > 0;) {
            const Propagator& before = m_states[index];
            if (!proof.premises.intersects(before.possible()))
                continue;
            Inference inference = m_trail[index];
            proof.premises -= inference.victims();
            if (inference.isSingle())
                inference = simplestSingle(inference.candidate(), before, proof.premises);
            if (inference.rule == Rule::Net) {
                std::optional<Refutation> inner = refuteInner(before, inference.candidate());
                if (!inner)
                    return std::nullopt;
                proof.statements += inner->statements;
                proof.premises |= inner->premises;
                proof.inner.push_back(std::move(*inner));
            } else {
                ++proof.statements;
                proof.premises |= inference.premises();
            }
            cited |= proof.premises;
            proof.inferences.push_back(inference);
        }
        proof.premises -= conflictsOf(m_assumed);
        proof.statements += (cited & m_start.possible()).size();
        std::ranges::reverse(proof.inferences);
        std::ranges::reverse(proof.inner);
        return proof;
    }

private:
    /// Of the reasons that a single may have, the one that needs the fewest earlier removals.
    Inference simplestSingle(Candidate single, const Propagator& before,
                             const CandidateSet& needed) const
    {
        const CandidateSet unexplained = m_states.front().possible() - needed;
        Inference best = Inference::about(Rule::NakedSingle, single);
        int fewest = before.possible().digitsAt(single.cell).hasOne()
                         ? (unexplained.digitsAt(single.cell) - single.digit).size()
                         : Digit::count;
        for (House house : housesOf(single.cell)) {
            const CellSet others = cellsOf(house) - single.cell;
            const int count = (unexplained.places(single.digit) & others).size();
            if (count < fewest && !before.possible().places(single.digit).intersects(others)) {
                fewest = count;
                best.rule = Rule::HiddenSingle;
                best.house = house;
            }
        }
        return best;
    }

    const Propagator& m_start;
    Candidate m_assumed;
    Reach m_reach;
    Trail m_trail;
    /// Before each inference, and after the last.
    std::vector<Propagator> m_states;
};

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
    return proofAlong(std::move(trail), branch, state, assumed, reach);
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
    if (!shorter)
        return proof;
    for (const Inference& single : *shorter)
        branch.apply(single);
    return proofAlong(std::move(*shorter), branch, state, assumed, reach);
}

std::optional<Refutation> Refuter::proofAlong(Trail trail, const Propagator& branch,
                                              const Propagator& state, Candidate assumed,
                                              Reach reach) const
{
    // Several dead ends may need the same inner net.
    std::map<std::pair<Cell, Digit>, std::optional<Refutation>> known;
    const auto refuteInner = [&](const Propagator& before, Candidate candidate) {
        const auto [entry, isNew] = known.try_emplace({candidate.cell, candidate.digit});
        if (isNew)
            entry->second = refute(before, candidate, innerReach(reach));
        return entry->second;
    };

    const TrailPruner pruner(state, assumed, reach, std::move(trail));
    std::optional<Refutation> shortest;
    for (const Inference& deadEnd : branch.deadEnds()) {
        std::optional<Refutation> proof = pruner.prunedFor(deadEnd, refuteInner);
        if (proof && (!shortest || proof->statements < shortest->statements))
            shortest = std::move(proof);
    }
    return shortest;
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
