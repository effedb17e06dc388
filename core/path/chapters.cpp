#include "core/path/chapters.h"

#include "core/catalogue/catalogue.h"

#include <algorithm>

namespace crosshatch::internal {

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
    const bool areBasicsEnough = std::ranges::all_of(walk.steps, isBasic, &Step::technique);
    std::optional<int> key;
    int mostDigits = -1;
    Difficulty hardestLater = 0;
    int digits = 0;
    for (auto index = static_cast<int>(walk.steps.size()); index-- > 0;) {
        const Step& step = walk.steps[index];
        if (areBasicsEnough ? isSingle(step.technique) : isBasic(step.technique)) {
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
