#pragma once

#include "core/rating/ladder.h"
#include "core/rating/removal.h"

#include <functional>

namespace crosshatch::internal {

/// What it takes to solve a board by always using the cheapest step.
struct Effort {
    /// Full, contradictory, or as far as the limits reach.
    Board board;
    /// That of the hardest step.
    Difficulty difficulty = 0;
    /// The technique of the first step that was so hard, if there was any step.
    std::optional<Technique> hardest;
    /// What the difficulty of the same steps would be if none were discounted.
    Difficulty undiscounted = 0;
};

/// Here a discounted step may come before a naked single, and it places its single without removing
/// anything. This gives a rating its number. Knowing that it is `atLeast` some difficulty saves
/// searches.
Effort solveWithDiscounts(const Board& start, const Limits& limits, Difficulty atLeast = 0);

/// Is offered each removal with the board before it, and says whether to take it. If not, the
/// search starts afresh, so it must accept a removal when no easier step applies.
using RemovalJudge = std::function<bool(const Removal&, const Board&)>;

/// Places every single before any removal, as a walkthrough does, and counts only the removals.
/// This gives a rating its hardest technique. The difficulty is never above that with discounts.
Effort solveSinglesFirst(const Board& start, const Limits& limits, const RemovalJudge& judge = {});

} // namespace crosshatch::internal
