#pragma once

#include "core/rating/reliance.h"

namespace crosshatch::internal {

/// Drops removals until none is left that the rest could do without: every kept step still holds,
/// and the path still fills the same cells or still ends in a contradiction.
void prune(Path& path, const Board& start);

/// Gives each pattern the victims that it has on this path, but lacked where it was found because
/// another step had taken them. True if any has gained some.
bool completeVictims(Path& path, const Board& start);

/// `step` as it reads on `board`, where it holds though it was found on another.
Step retold(Step step, const Board& board);

} // namespace crosshatch::internal
