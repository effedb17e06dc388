#pragma once

#include "core/rating/ladder.h"
#include "core/rating/reliance.h"

namespace crosshatch::internal {

/// The result of always taking the cheapest step, which is what a rating measures.
struct Ascent {
    /// Full, contradictory, or as far as the limits reach.
    Board board;
    Difficulty peak = 0;
    /// The technique of the hardest step other than a single, if there was one.
    std::optional<Technique> hardest;
    /// Only if asked for.
    Path path;
};

/// Keeps to the SE scale's rules: a direct step comes before a naked single, and places its single
/// without removing anything.
Ascent ascendToRate(const Board& start, const Limits& limits);

/// Takes every single before any removal, as a walkthrough does, and records the path. Its peak is
/// that of the removals alone, and no higher than the rating.
Ascent ascendToExplain(const Board& start, const Limits& limits);

} // namespace crosshatch::internal
