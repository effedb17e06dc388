#include "core/techniques/nets/refutation.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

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

    const Propagator& end() const { return m_states.back(); }

    /// Works backwards. An inference stays if it was the first to remove a candidate that a later
    /// one needs gone, and then it accounts for every such candidate that it rules out.
    std::optional<Refutation> prunedFor(const Inference& deadEnd,
                                        const InnerProofs& refuteInner) const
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

std::optional<Refutation> proofAlong(Trail trail, const Propagator& state, Candidate assumed,
                                     Reach reach, const InnerProofs& refuteInner)
{
    const TrailPruner pruner(state, assumed, reach, std::move(trail));
    std::optional<Refutation> shortest;
    for (const Inference& deadEnd : pruner.end().deadEnds()) {
        std::optional<Refutation> proof = pruner.prunedFor(deadEnd, refuteInner);
        if (proof && (!shortest || proof->statements < shortest->statements))
            shortest = std::move(proof);
    }
    return shortest;
}

int Refutation::lines() const
{
    auto count = static_cast<int>(inferences.size());
    for (const Refutation& net : inner)
        count += net.lines();
    return count;
}

} // namespace crosshatch::internal
