#pragma once

#include "core/rating/rating.h"

namespace crosshatch::internal {

/// Few players' times are longer than this, so a longer time is told only as a range.
inline constexpr int longestExactMinutes = 15;
/// From here on a time is only said to be over this. That of every extreme puzzle is.
inline constexpr int longestToldMinutes = 30;

/// How long people take over the puzzle, on average. It is the same however the puzzle is
/// relabelled or rearranged. Nothing if cancelled, or unless there is exactly one solution.
std::optional<int> typicalSeconds(const Board& puzzle, const std::stop_token& stop = {});

/// To the nearest, and at least 1.
int wholeMinutes(int seconds);

/// Whether enough players' times are known for such puzzles to give a figure, and not a range.
constexpr bool isToldToTheMinute(int minutes, Level level)
{
    return level <= Level::Medium && minutes <= longestExactMinutes;
}

/// What the time is worked out from. `time_bench` fits a weight to each.
struct TimeFactors {
    /// The logarithm of `searchEffort`.
    double search = 0;
    /// The logarithm of half the rating, but 0 if that is less or singles suffice.
    double technique = 0;
    /// No players' times are known for such puzzles.
    bool isExtreme = false;
};

/// As for `typicalSeconds`. The puzzle must have an open cell.
std::optional<TimeFactors> timeFactors(const Board& puzzle, const std::stop_token& stop = {});

} // namespace crosshatch::internal
