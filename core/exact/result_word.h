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

/// The verdict in JSON and CSV.
constexpr const char* verdictId(Verdict verdict)
{
    if (verdict == Verdict::None)
        return "none";
    return verdict == Verdict::Unique ? "unique" : "multiple";
}

} // namespace crosshatch::internal
