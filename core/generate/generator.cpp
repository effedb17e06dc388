#include "core/generate/generator.h"

#include "core/generate/puzzle_search.h"
#include "core/parallel/ordered_jobs.h"

#include <limits>

namespace crosshatch::internal {

// Attempts are numbered, and each draws from its own random stream. Their results count in the
// order of their numbers, so threads change nothing.
GenerationEnd generatePuzzles(const GenerationRequest& request, const PuzzleListener& listener,
                              const std::stop_token& stop)
{
    if (!request.recipe.isPossible())
        return GenerationEnd::Impossible;
    if (request.count <= 0)
        return GenerationEnd::Complete;

    std::stop_source over;
    const std::stop_callback onCancel(stop, [&over] { over.request_stop(); });
    int found = 0;
    int failuresInRow = 0;
    // Most attempts at a time fail, but quickly, unless a technique or more clues are asked for
    // too.
    const Recipe& recipe = request.recipe;
    const int leniency = recipe.minutes && !recipe.technique && recipe.fewestClues == 0 ? 10 : 1;
    const auto count = [&](const std::optional<Grid>& puzzle) {
        if (over.stop_requested())
            return;
        failuresInRow = puzzle ? 0 : failuresInRow + 1;
        if (puzzle)
            listener(*puzzle);
        if (puzzle ? ++found == request.count : failuresInRow / leniency >= request.patience)
            over.request_stop();
    };

    // Attempts differ widely in length, so many must be able to wait behind a long one.
    constexpr std::size_t backlog = 64;
    OrderedJobs jobs(request.threads, backlog);
    for (std::uint64_t attempt = 0; !over.stop_requested(); ++attempt)
        jobs.submit([&, attempt]() -> OrderedJobs::Delivery {
            if (over.stop_requested())
                return [] {};
            const Random random(request.seed, attempt);
            return std::bind_front(count,
                                   searchForPuzzle(request.recipe, random, over.get_token()));
        });
    jobs.finish();
    if (found == request.count)
        return GenerationEnd::Complete;
    return stop.stop_requested() ? GenerationEnd::Cancelled : GenerationEnd::TooRare;
}

std::optional<Grid> generatePuzzle(const Recipe& recipe, std::uint64_t seed,
                                   const std::stop_token& stop)
{
    std::optional<Grid> puzzle;
    generatePuzzles(
        {.recipe = recipe, .seed = seed, .patience = std::numeric_limits<int>::max()},
        [&puzzle](const Grid& made) { puzzle = made; }, stop);
    return puzzle;
}

} // namespace crosshatch::internal
