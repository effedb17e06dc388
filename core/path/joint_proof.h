#pragma once

#include "core/step/step.h"

#include <optional>

namespace crosshatch::internal {

/// One step with the removals of both, if the two are the same chain aimed at different candidates:
/// a forcing chain whose cases each rule out all of them in one house, or a chain that ends in
/// almost locked sets, on another of their digits.
std::optional<Step> jointProof(const Step& one, const Step& other);

} // namespace crosshatch::internal
