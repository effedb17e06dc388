#include "core/se/se_rating.h"

#include "core/rating/rating.h"

namespace crosshatch::internal {

std::optional<Difficulty> seRating(const Board& puzzle, const std::stop_token& stop)
{
    const std::optional<Rating> rating = rate(puzzle, {.stop = stop});
    return rating ? std::optional(rating->difficulty) : std::nullopt;
}

} // namespace crosshatch::internal
