#include "core/generate/recipe.h"

#include "core/catalogue/catalogue.h"

#include <algorithm>

namespace crosshatch::internal {

bool Recipe::isPossible() const
{
    if ((isGentle() && technique == Technique::NakedSingle) || (technique && isExotic(*technique)))
        return false;
    return !level || !technique || std::ranges::count(levelsOf(*technique), *level) > 0;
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
