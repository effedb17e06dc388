#pragma once

#include "core/step/step_sink.h"
#include "core/techniques/nets/refutation.h"

namespace crosshatch::internal {

/// Orders candidates by how little is left once singles have followed from each being true, or from
/// its being false.
std::vector<Candidate> byConsequences(const Propagator& state, const CandidateSet& candidates,
                                      bool ifTrue);

/// Follows assumptions to see whether they fail. Gives up once the sink is cancelled.
class Refuter {
public:
    explicit Refuter(const StepSink& sink)
        : m_sink(sink)
    {
    }

    CandidateSet failingCandidates(const Propagator& state, Reach reach) const;
    std::optional<Refutation> refute(const Propagator& state, Candidate assumed, Reach reach) const;
    /// The same in as few singles as can be found, which takes far longer.
    std::optional<Refutation> refuteBriefly(const Propagator& state, Candidate assumed,
                                            Reach reach) const;

private:
    bool follow(Propagator& state, Reach reach, Trail* trail) const;

    const StepSink& m_sink;
};

} // namespace crosshatch::internal
