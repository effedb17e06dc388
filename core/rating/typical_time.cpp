#include "core/rating/typical_time.h"

#include "core/rating/board_outcome.h"
#include "core/rating/rating.h"
#include "core/rating/search_effort.h"
#include "core/traits/canonical_form.h"

#include <algorithm>
#include <cmath>

namespace crosshatch::internal {

std::optional<TimeFactors> timeFactors(const Board& puzzle, const std::stop_token& stop)
{
    const BoardOutcome known = outcomeOf(puzzle);
    if (known.outcome.verdict != Verdict::Unique)
        return std::nullopt;
    // How far beyond expert a puzzle lies makes no difference, and would be slow to find out.
    Limits limits = known.limits();
    limits.ceiling = ceilingOf(Level::Expert);
    limits.stop = stop;
    // Now and then the rating depends on the arrangement, so all arrangements become one. That
    // cannot be done for candidates that are part of the puzzle.
    const bool isPlain = puzzle == Board(puzzle.grid());
    const Board rated = isPlain ? Board(canonicalForm(puzzle.grid())) : puzzle;
    const Rating rating = rate(rated, limits).value_or(Rating{limits.ceiling, Level::Extreme});
    if (stop.stop_requested())
        return std::nullopt;
    return TimeFactors{.search = std::log(searchEffort(puzzle, known.outcome.solution)),
                       .technique = rating.level == Level::Easy
                                        ? 0
                                        : std::log(std::max(1.0, rating.difficulty / 20.0)),
                       .isExtreme = rating.level == Level::Extreme};
}

std::optional<int> typicalSeconds(const Board& puzzle, const std::stop_token& stop)
{
    if (puzzle.isFull())
        return 0;
    const std::optional<TimeFactors> factors = timeFactors(puzzle, stop);
    if (!factors)
        return std::nullopt;
    // As `time_bench` prints them.
    const double fitted = std::exp(2.919 + 0.518 * factors->search + 0.263 * factors->technique);
    return static_cast<int>(std::lround(fitted))
           + (factors->isExtreme ? 60 * longestToldMinutes : 0);
}

int wholeMinutes(int seconds)
{
    return std::max(1, (seconds + 30) / 60);
}

} // namespace crosshatch::internal
