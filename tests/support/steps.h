#pragma once

#include "core/catalogue/example.h"

#include <random>

namespace crosshatch::internal {

/// Every step that the ladder's finders for `technique` give.
std::vector<Step> stepsOf(Technique technique, const Board& board);

/// A puzzle with one solution and no clue to spare.
Grid randomPuzzle(std::mt19937& random);

/// Every step easier than a chain, wherever singles stall on the way through random puzzles.
std::vector<Example> patternSamples(int puzzles);

/// The example of each technique, in order.
std::vector<Example> allExamples();

} // namespace crosshatch::internal
