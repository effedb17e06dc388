#pragma once

#include "core/catalogue/catalogue.h"

#include <vector>

namespace crosshatch::internal {

/// Stored positions in which the technique is the easiest way on. The singles have none.
std::vector<ExamplePosition> seedsOf(Technique technique);

} // namespace crosshatch::internal
