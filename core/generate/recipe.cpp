#include "core/generate/recipe.h"

#include "core/catalogue/catalogue.h"

#include <algorithm>

namespace crosshatch::internal {

bool Recipe::isPossible() const
{
    return !level || !technique || std::ranges::count(levelsOf(*technique), *level) > 0;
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
