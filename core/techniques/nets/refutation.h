#pragma once

#include "core/techniques/nets/propagator.h"

#include <functional>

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

    /// How many steps are shown inside it, at any depth.
    int lines() const;
};

/// The proof of a net within a trail, given the state before it.
using InnerProofs = std::function<std::optional<Refutation>(const Propagator&, Candidate)>;

/// The shortest proof within a trail that leads from the assumption to a dead end.
std::optional<Refutation> proofAlong(Trail trail, const Propagator& state, Candidate assumed,
                                     Reach reach, const InnerProofs& refuteInner = {});

} // namespace crosshatch::internal
