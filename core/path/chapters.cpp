#include "core/path/chapters.h"

#include "core/catalogue/catalogue.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Singles, then intersections and subsets, then patterns, then chains, and last nets and exotic
/// patterns.
int tierOf(Technique technique)
{
    if (isBasic(technique))
        return isSingle(technique) ? 0 : 1;
    if (!isAdvanced(technique))
        return 2;
    return familyOf(technique) == Family::Chain ? 3 : 4;
}

} // namespace

std::vector<PathChapter> chaptersOf(const Walkthrough& walk)
{
    const auto count = static_cast<int>(walk.steps.size());
    const auto endOfRun = [&](int index, bool ofSingles) {
        while (index < count && isSingle(walk.steps[index].technique) == ofSingles)
            ++index;
        return index;
    };
    std::vector<PathChapter> chapters;
    for (int first = 0; first < count; first = chapters.back().end) {
        const int firstSingle = endOfRun(first, false);
        const int end = endOfRun(firstSingle, true);
        const bool fillsGrid = end == count && walk.ending == Ending::Solved;
        if (fillsGrid && firstSingle > first)
            chapters.push_back({first, firstSingle, firstSingle});
        chapters.push_back({fillsGrid ? firstSingle : first, firstSingle, end, fillsGrid});
    }
    return chapters;
}

std::optional<int> keyStepOf(const Walkthrough& walk)
{
    if (walk.ending != Ending::Solved)
        return std::nullopt;
    int topTier = 0;
    for (const Step& step : walk.steps)
        topTier = std::max(topTier, tierOf(step.technique));
    std::optional<int> key;
    int mostDigits = -1;
    Difficulty hardestLater = 0;
    int digits = 0;
    for (auto index = static_cast<int>(walk.steps.size()); index-- > 0;) {
        const Step& step = walk.steps[index];
        if (isSingle(step.technique) || tierOf(step.technique) < topTier) {
            digits += step.placed ? 1 : 0;
            continue;
        }
        if (step.difficulty >= hardestLater && digits > mostDigits) {
            key = index;
            mostDigits = digits;
        }
        hardestLater = std::max(hardestLater, step.difficulty);
        digits = 0;
    }
    return key;
}

} // namespace crosshatch::internal
