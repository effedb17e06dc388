#pragma once

#include "core/step/step_sink.h"
#include "core/techniques/nets/propagator.h"

namespace crosshatch::internal {

/// How much a net may use after its assumption: singles, then intersections and pairs too, then
/// inner nets. The values go on past Nested, each allowing inner nets of the value two below it, so
/// that every false candidate is refuted at some value.
enum class Reach : std::uint8_t { Singles, Patterns, Nested };

constexpr Reach widened(Reach reach)
{
    return static_cast<Reach>(static_cast<int>(reach) + 1);
}

/// Why a candidate cannot be true, with nothing that the contradiction does not need.
struct Refutation {
    Candidate assumed;
    Reach reach = Reach::Singles;
    /// The last is the dead end.
    Trail inferences;
    /// One for each net among the inferences, in order.
    std::vector<Refutation> inner;
    /// The candidates that must be gone before the assumption is made.
    CandidateSet premises;
    /// How many times it says that a candidate is true or false, inner nets included.
    int statements = 0;
};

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
    /// `trail` leads from the assumption to `branch`, which has a dead end.
    std::optional<Refutation> proofAlong(Trail trail, const Propagator& branch,
                                         const Propagator& state, Candidate assumed,
                                         Reach reach) const;
    bool follow(Propagator& state, Reach reach, Trail* trail) const;

    const StepSink& m_sink;
};

} // namespace crosshatch::internal
