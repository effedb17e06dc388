#pragma once

#include "core/rating/ladder.h"

#include <stop_token>
#include <string>

namespace crosshatch::internal {

enum class Level : std::uint8_t { Easy, Medium, Hard, Expert, Extreme };
inline constexpr int levelCount = 5;

/// The untranslated name on the command line, such as `expert`.
std::string_view levelId(Level level);
std::optional<Level> levelFromId(std::string_view id);

/// The highest difficulty that a puzzle of this level can have.
Difficulty ceilingOf(Level level);

/// "7.2", in every locale.
std::string difficultyText(Difficulty difficulty);

/// A puzzle's hardest step, when the cheapest available step is always taken.
struct Rating {
    Difficulty difficulty = 0;
    /// Easy if singles finish the puzzle, and otherwise by difficulty.
    Level level = Level::Easy;
    /// Of an easy puzzle, the harder single that it needs. Of any other, the hardest technique that
    /// is needed where singles run out. The walkthrough shows it.
    Technique hardest = Technique::HiddenSingle;

    bool operator==(const Rating&) const = default;
};

/// `puzzle` must have exactly one solution. Gives nothing if cancelled, or as soon as the puzzle
/// proves harder than `ceiling`, which saves trying the costly techniques.
std::optional<Rating> rate(const Grid& puzzle, Difficulty ceiling = anyDifficulty,
                           const std::stop_token& stop = {});
/// For a puzzle whose candidates are part of it, where not every technique may be sound.
std::optional<Rating> rate(const Board& puzzle, const Limits& limits);

} // namespace crosshatch::internal
