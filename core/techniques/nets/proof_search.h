#pragma once

#include "core/techniques/nets/prober.h"

#include <stop_token>

namespace crosshatch::internal {

/// Looks for the net that makes the most progress for its length, with nets inside it as needed.
class ProofSearch {
public:
    /// The links must outlive the proofs.
    ProofSearch(std::span<const PatternLink> links, std::stop_token stop);

    /// The state must have exactly one solution and no single. Nothing if cancelled.
    std::optional<Refutation> bestNet(const Propagator& state);

private:
    struct Move {
        Candidate assumed;
        /// The share of the remaining work that its removal saves.
        double gain = 0;
        /// Exact if singles and links refute it, and otherwise a guess.
        double lines = 0;
    };

    /// As short a proof as it finds, with nets nested at most `depth` deep inside it.
    std::optional<Refutation> refute(const Propagator& state, Candidate assumed, int depth);
    std::vector<Move> movesFrom(const Propagator& state, bool mayNest) const;
    std::optional<Refutation> bestNetWithin(const Propagator& state, int depth, int tries);
    bool follow(Propagator& state, Trail& trail) const;

    LinkIndex m_index;
    std::stop_token m_stop;
    /// A supposition that fills the grid is not worth making again.
    CandidateSet m_irrefutable;
};

} // namespace crosshatch::internal
