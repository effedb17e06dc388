#pragma once

#include "core/answer/fault.h"
#include "core/board/candidate_set.h"

#include <span>

namespace crosshatch::internal {

/// The reading that the marked removals come nearest to. There must be one to choose.
const Step& likeliestReading(std::span<const Step> readings, const CandidateSet& removals);

/// Each of `removals` must follow from some reading, and all that one reading removes must be
/// there.
std::optional<Fault> checkRemovals(std::span<const Step> readings, const CandidateSet& removals);

} // namespace crosshatch::internal
