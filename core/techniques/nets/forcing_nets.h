#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

inline constexpr Difficulty forcingNetDifficulty = 85;
inline constexpr Difficulty nestedNetDifficulty = 95;

/// If placing a candidate leads by singles to a contradiction, the candidate is false. Where no
/// such net exists, intersections and pairs may help. Cheapest first, one for each candidate.
void findForcingNets(const Board& board, StepSink& found);

/// Nets with nets inside, as deep as it takes to find a few. The board must have exactly one
/// solution: with several, the search need not end.
void findNestedNets(const Board& board, StepSink& found);

} // namespace crosshatch::internal
