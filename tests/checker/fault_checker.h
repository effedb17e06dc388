#pragma once

#include "core/answer/fault.h"
#include "tests/checker/drill_attempt.h"

namespace crosshatch::internal {

/// Whether all that the sentence for `fault` says is so. A sentence that states a rule, such as
/// "This pattern has exactly 4 cells", is true if that is the rule and the attempt breaks it.
/// The sentences are in ui/text/fault_sentences.cpp.
bool tellsTheTruth(const Fault& fault, const DrillAttempt& attempt);

} // namespace crosshatch::internal
