#pragma once

#include "core/generate/draft.h"
#include "core/rating/typical_time.h"

#include <vector>

namespace crosshatch::internal {

inline constexpr int fewestGentleClues = 36;

/// Both ends count. It is empty if `least` is above `most`.
struct MinuteRange {
    int least = 1;
    int most = longestExactMinutes;
};

/// The kind of puzzle that is wanted.
struct Recipe {
    std::optional<Level> level;
    /// The puzzle's hardest step is of this technique, and its walkthrough shows it.
    std::optional<Technique> technique;
    Symmetry symmetry = Symmetry::None;
    int fewestClues = 0;
    /// The typical time, in whole minutes.
    std::optional<int> minutes;

    /// For beginners, with as many clues as a newspaper's easy puzzle has.
    static Recipe gentle()
    {
        return {.level = Level::Easy, .symmetry = Symmetry::Rotate180, .fewestClues = 38};
    }

    /// An easy puzzle with many clues is for beginners: cross-hatching the boxes finishes it.
    bool isGentle() const { return level == Level::Easy && fewestClues >= fewestGentleClues; }
    /// False if the technique is never the hardest one, or never at that level.
    bool hasPossibleTechnique() const;
    /// The times that are common enough at the level, and with the technique, to be asked for.
    MinuteRange possibleMinutes() const;
    bool isPossible() const;
    bool accepts(const Rating& rating) const;
};

/// The levels of the puzzles whose hardest step is of `technique`, easiest first.
std::vector<Level> levelsOf(Technique technique);

} // namespace crosshatch::internal
