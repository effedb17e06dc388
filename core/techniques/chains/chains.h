#pragma once

#include "core/step/step_sink.h"

namespace crosshatch::internal {

// A chain of strong and weak links in turn shows that one of its two ends is true, so whatever
// conflicts with both is false. If the ends conflict with each other it closes into a loop, and the
// same holds for the ends of every weak link.
//
// Each family yields its shortest chains first, and only those that remove something new.

/// The unrated step of a given chain, which starts and ends with a strong link. It may remove
/// nothing.
Step chainStep(Technique technique, const std::vector<Link>& open, const Board& board);

/// Chains on one digit.
void findXChains(const Board& board, StepSink& found);

/// Chains through cells with two candidates.
void findXyChains(const Board& board, StepSink& found);

/// Alternating inference chains: through cells, houses and groups of places alike.
void findAics(const Board& board, StepSink& found);

/// Two almost locked sets, linked once or twice.
void findAlsXz(const Board& board, StepSink& found);

/// Three almost locked sets.
void findAlsXyWings(const Board& board, StepSink& found);

/// Alternating inference chains that pass through an almost locked set.
void findAlsChains(const Board& board, StepSink& found);

} // namespace crosshatch::internal
