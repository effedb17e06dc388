#pragma once

#include "core/techniques/nets/propagator.h"

#include <optional>

namespace crosshatch::internal {

/// The fewest singles that lead from `start` to a dead end. It tries every choice of one single,
/// then of two, and so on. Their number soon grows out of reach, and then it gives nothing, as it
/// does if `limit` singles or more are needed.
std::optional<Trail> shortestTrailToDeadEnd(const Propagator& start, std::size_t limit);

} // namespace crosshatch::internal
