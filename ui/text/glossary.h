#pragma once

#include "core/step/step.h"

#include <bitset>
#include <span>

namespace crosshatch::internal {

/// Knows which terms the steps of a puzzle have defined, so that each is defined once.
class Glossary {
public:
    enum class Term : std::uint8_t { Seeing, LockedSet, Loop, Fin };

    /// With all that the `earlier` steps have defined.
    explicit Glossary(std::span<const Step> earlier = {});

    /// Whether the term is to be defined now. From then on it is known.
    bool defines(Term term);
    /// The same for the cells that see each other, if the words of `step` speak of them.
    bool definesSeeingIn(const Step& step);

private:
    std::bitset<static_cast<int>(Term::Fin) + 1> m_known;
};

} // namespace crosshatch::internal
