#include "core/generate/recipe.h"

#include "core/rating/ladder.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// How much harder than its rung a step can be: by not being direct, or by its size.
Difficulty spreadOf(Technique technique)
{
    switch (technique) {
    case Technique::HiddenSingle:
    case Technique::XChain:
    case Technique::XyChain:
    case Technique::Aic:
    case Technique::ForcingChain:
        return 5;
    case Technique::Pointing:
    case Technique::Claiming:
        return 9;
    case Technique::HiddenPair:
    case Technique::HiddenTriple:
        return 15;
    case Technique::UniqueRectangle:
    case Technique::BugPlusOne:
    case Technique::AlsChain:
        return 2;
    default:
        return 0;
    }
}

} // namespace

bool Recipe::isPossible() const
{
    return !level || !technique || std::ranges::count(levelsOf(*technique), *level) > 0;
}

DifficultyRange rangeOf(Technique technique)
{
    DifficultyRange range{.least = anyDifficulty};
    for (const Rung& rung : ladder()) {
        if (rung.technique == technique) {
            range.least = std::min(range.least, rung.least);
            range.most = static_cast<Difficulty>(rung.least + spreadOf(technique));
        }
    }
    return range;
}

std::vector<Level> levelsOf(Technique technique)
{
    if (isSingle(technique))
        return {Level::Easy};
    const DifficultyRange range = rangeOf(technique);
    std::vector<Level> levels;
    for (Level level : {Level::Medium, Level::Hard, Level::Expert, Level::Extreme}) {
        if (range.least <= ceilingOf(level))
            levels.push_back(level);
        if (range.most <= ceilingOf(level))
            break;
    }
    return levels;
}

} // namespace crosshatch::internal
