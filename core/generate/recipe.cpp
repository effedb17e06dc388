#include "core/generate/recipe.h"

#include "core/catalogue/catalogue.h"

#include <algorithm>

namespace crosshatch::internal {

bool Recipe::hasPossibleTechnique() const
{
    if ((isGentle() && technique == Technique::NakedSingle) || (technique && isExotic(*technique)))
        return false;
    return !level || !technique || std::ranges::count(levelsOf(*technique), *level) > 0;
}

MinuteRange Recipe::possibleMinutes() const
{
    if (isGentle())
        return {1, 3};
    // Clues can be added to shorten a puzzle, but the search for a hard step always takes a while.
    constexpr MinuteRange easy{1, 12};
    constexpr MinuteRange mediumOrHard{7, longestExactMinutes};
    constexpr MinuteRange expert{9, longestExactMinutes};
    constexpr MinuteRange none{1, 0};
    constexpr std::array<MinuteRange, levelCount> ranges{easy, mediumOrHard, mediumOrHard, expert,
                                                         none};
    if (technique == Technique::HiddenSingle)
        return {1, 8};
    if (technique == Technique::NakedSingle)
        return {5, 12};
    if (!level && !technique)
        return {};
    return ranges[static_cast<int>(level ? *level : levelsOf(*technique).front())];
}

bool Recipe::isPossible() const
{
    return hasPossibleTechnique()
           && (!minutes
               || (*minutes >= possibleMinutes().least && *minutes <= possibleMinutes().most));
}

bool Recipe::accepts(const Rating& rating) const
{
    return rating.level == level.value_or(rating.level)
           && rating.hardest == technique.value_or(rating.hardest);
}

std::vector<Level> levelsOf(Technique technique)
{
    if (isSingle(technique))
        return {Level::Easy};
    const TechniqueEntry& entry = entryOf(technique);
    std::vector<Level> levels;
    for (Level level : {Level::Medium, Level::Hard, Level::Expert, Level::Extreme}) {
        if (entry.least() <= ceilingOf(level))
            levels.push_back(level);
        if (entry.most <= ceilingOf(level))
            break;
    }
    return levels;
}

} // namespace crosshatch::internal
