#pragma once

#include "core/rating/ladder.h"
#include "core/rating/removal.h"

namespace crosshatch::internal {

/// The first steps of a puzzle beyond the scale: the exotic patterns that it starts with, and the
/// basics between them. They take no time to find. `board` is taken along.
Path takeOpening(Board& board, const Limits& limits);

/// Whether an exotic pattern applies where `path` first needs a net, or else where it ends.
bool hasExoticPattern(const Path& path, Board board, const Limits& limits);

/// A path that turns to exotic patterns, and then to the most rewarding net, wherever chains lead
/// to no placement. The board must have one solution and no single. Nets may use exocets and
/// tridagons as links, also the exocets of `earlier`, a board on the way to `start`.
Path pathOfShortNets(const Board& start, const Board& earlier, const Limits& limits);

} // namespace crosshatch::internal
