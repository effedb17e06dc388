#pragma once

#include "core/exact/solver.h"

namespace crosshatch::internal {

/// The solution's 81 digits, `Unsolvable` or `Multiple solutions`. Programs read these, so they are
/// never translated.
inline std::string resultWord(const Outcome& outcome)
{
    if (outcome.verdict == Verdict::Unique)
        return outcome.solution.toSdm();
    return outcome.verdict == Verdict::None ? "Unsolvable" : "Multiple solutions";
}

} // namespace crosshatch::internal
