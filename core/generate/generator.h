#pragma once

#include "core/generate/recipe.h"

#include <functional>
#include <stop_token>

namespace crosshatch::internal {

struct GenerationRequest {
    Recipe recipe;
    int count = 1;
    /// The puzzles depend on this and the recipe alone. A higher count adds to the same ones.
    std::uint64_t seed = 0;
    /// 0 for one on every core.
    int threads = 0;
    /// After this many failed attempts in a row, the recipe counts as too rare.
    int patience = 300;
};

enum class GenerationEnd : std::uint8_t { Complete, Impossible, TooRare, Cancelled };

/// Hears of each puzzle, in order and one at a time, but on any thread.
using PuzzleListener = std::function<void(const Grid&)>;

/// Makes puzzles with exactly one solution. What the listener throws ends the work, and is
/// rethrown.
GenerationEnd generatePuzzles(const GenerationRequest& request, const PuzzleListener& listener,
                              const std::stop_token& stop = {});

/// Tries until it has one, however rare the recipe, which must be possible. Nothing if stopped.
std::optional<Grid> generatePuzzle(const Recipe& recipe, std::uint64_t seed,
                                   const std::stop_token& stop = {});

} // namespace crosshatch::internal
