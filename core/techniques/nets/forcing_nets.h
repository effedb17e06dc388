#pragma once

#include "core/board/candidate_set.h"
#include "core/step/step_sink.h"
#include "core/techniques/nets/net_step.h"

namespace crosshatch::internal {

/// If placing a candidate leads by singles to a contradiction, the candidate is false. Where no
/// such net exists, intersections and pairs may help. Cheapest first, one for each candidate.
void findForcingNets(const Board& board, StepSink& found);

/// The nets of singles that would leave a tridagon without a guardian. Cheapest first.
void findTridagonNets(const Board& board, StepSink& found);

/// Nets with nets inside, as deep as it takes to find a few. The board must have exactly one
/// solution: with several, the search need not end.
void findNestedNets(const Board& board, StepSink& found);

/// The net that refutes one of `suspects` by the simplest means, and of those in the fewest steps.
/// The board must have exactly one solution, and each suspect must be a false candidate of it.
void findRefutation(const Board& board, const CandidateSet& suspects, StepSink& found);

} // namespace crosshatch::internal
