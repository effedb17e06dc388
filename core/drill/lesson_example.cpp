#include "core/drill/lesson_example.h"

#include "core/board/candidate_set.h"
#include "core/catalogue/catalogue.h"
#include "core/path/pattern_cases.h"
#include "core/techniques/chains/contradiction.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr std::size_t mostCasesInLesson = 6;

/// It has two ends on one digit, and runs straight from the one to the other.
bool isPlainChain(const Step& step)
{
    const Link& first = step.links.front();
    const Link& last = step.links.back();
    const bool endsAsTaught = step.technique == Technique::Aic || first.from.digit == last.to.digit;
    return last.strong && endsAsTaught && !first.from.cells.intersects(last.to.cells)
           && !firstContradictionIn(step.links);
}

/// Its feet are in one row, below both tops.
bool standsUpright(const Step& skyscraper)
{
    const Link& feet = skyscraper.links[1];
    const CellSet tops = skyscraper.links.front().from.cells | skyscraper.links.back().to.cells;
    return allRows.contains(*feet.house) && feet.from.cells.first().row() > tops.last().row();
}

bool liesAsTaught(const Example& example)
{
    const Step& step = example.step;
    const Family family = familyOf(step.technique);
    if (family == Family::Chain)
        return step.technique == Technique::ForcingChain || isPlainChain(step);
    const std::size_t cases = casesOfPattern(step, example.board).size();
    if (family != Family::Single && (cases == 0 || cases > mostCasesInLesson))
        return false;

    const Mark base = mergedMarks(step, Role::Base);
    const CellSet extra = mergedMarks(step, Role::Extra).cells;
    const bool hasFourCorners = base.cells.size() == 4;
    // A fin is taught on a whole X-Wing.
    if (family == Family::Fish)
        return allRows.contains(base.houses)
               && (extra.empty() || (base.houses.size() == 2 && hasFourCorners));
    if (step.technique == Technique::Skyscraper)
        return standsUpright(step);
    // With only two places in its box, it would be a turbot fish.
    if (step.technique == Technique::EmptyRectangle)
        return cases == 2 && std::ranges::any_of(step.links, [](const Link& link) {
                   return link.to.cells.hasSeveral() || link.from.cells.hasSeveral();
               });
    if (step.technique == Technique::SueDeCoq)
        return base.cells.size() == 2 && extra.hasOne()
               && mergedMarks(step, Role::Cover).cells.hasOne();
    if (step.technique == Technique::HiddenRectangle)
        return CandidateSet(example.board).contains(CandidateSet(base.cells, base.digits));
    // The others are taught with one cell that has further candidates.
    if (family == Family::Uniqueness)
        return extra.hasOne() && (step.technique == Technique::BugPlusOne || hasFourCorners);
    return true;
}

} // namespace

Example lessonExampleFor(const Lesson& lesson, Random& random)
{
    for (;;)
        if (Example example = drillFor(lesson, random); !lesson.hasDrill() || liesAsTaught(example))
            return example;
}

} // namespace crosshatch::internal
