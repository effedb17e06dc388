#include "core/drill/lesson.h"

#include "core/catalogue/catalogue.h"
#include "core/techniques/singles.h"

#include <algorithm>
#include <array>

namespace crosshatch::internal {
namespace {

// clang-format off
constexpr auto lessonTable = std::to_array<Lesson>({
    {Chapter::FirstSteps, Technique::HiddenSingle, Marking::Digit, 0, lastCellDifficulty, "last-cell"},
    {Chapter::FirstSteps, Technique::HiddenSingle, Marking::Digit, 0, boxSingleDifficulty, "cross-hatching"},
    {Chapter::FirstSteps, Technique::HiddenSingle, Marking::Digit, 0, lineSingleDifficulty},
    {Chapter::FirstSteps, Technique::NakedSingle, Marking::Digit, 0, nakedSingleDifficulty},

    {Chapter::PencilMarks, Technique::Pointing, Marking::Candidates},
    {Chapter::PencilMarks, Technique::Claiming, Marking::Candidates},
    {Chapter::PencilMarks, Technique::NakedPair, Marking::Cells, 2},
    {Chapter::PencilMarks, Technique::HiddenPair, Marking::Candidates, 2},
    {Chapter::PencilMarks, Technique::NakedTriple, Marking::Cells, 3},
    {Chapter::PencilMarks, Technique::HiddenTriple, Marking::Candidates, 3},

    {Chapter::OneDigit, Technique::XWing, Marking::Candidates, 2},
    {Chapter::OneDigit, Technique::Swordfish, Marking::Candidates, 3},
    {Chapter::OneDigit, Technique::Skyscraper, Marking::Candidates},
    {Chapter::OneDigit, Technique::TwoStringKite, Marking::Candidates},
    {Chapter::OneDigit, Technique::TurbotFish, Marking::Candidates},
    {Chapter::OneDigit, Technique::EmptyRectangle, Marking::Candidates},
    {Chapter::OneDigit, Technique::FinnedFish, Marking::Candidates},
    {Chapter::OneDigit, Technique::SimpleColouring, Marking::Candidates},

    {Chapter::Wings, Technique::XyWing, Marking::Cells},
    {Chapter::Wings, Technique::XyzWing, Marking::Cells},
    {Chapter::Wings, Technique::WWing, Marking::Cells},
    {Chapter::Wings, Technique::RemotePair, Marking::Cells},

    {Chapter::Uniqueness, Technique::UniqueRectangle, Marking::Cells},
    {Chapter::Uniqueness, Technique::HiddenRectangle, Marking::Cells},
    {Chapter::Uniqueness, Technique::AvoidableRectangle, Marking::Cells},
    {Chapter::Uniqueness, Technique::BugPlusOne, Marking::Candidates},

    {Chapter::RarePatterns, Technique::NakedQuad, Marking::Cells, 4},
    {Chapter::RarePatterns, Technique::HiddenQuad, Marking::Candidates, 4},
    {Chapter::RarePatterns, Technique::Jellyfish, Marking::Candidates, 4},
    {Chapter::RarePatterns, Technique::SueDeCoq, Marking::Cells},

    {Chapter::Chains, Technique::XChain, Marking::Chain},
    {Chapter::Chains, Technique::XyChain, Marking::Chain},
    {Chapter::Chains, Technique::Aic, Marking::Chain},
    {Chapter::Chains, Technique::AlsXz, Marking::Sets, 2},
    {Chapter::Chains, Technique::AlsXyWing, Marking::Sets, 3},
    {Chapter::Chains, Technique::AlsChain, Marking::Chain},
    {Chapter::Chains, Technique::ForcingChain, Marking::Cases},

    {Chapter::Exotic, Technique::ForcingNet, Marking::None},
    {Chapter::Exotic, Technique::FrankenFish, Marking::None},
    {Chapter::Exotic, Technique::MutantFish, Marking::None},
    {Chapter::Exotic, Technique::DeathBlossom, Marking::None},
    {Chapter::Exotic, Technique::Fireworks, Marking::None},
    {Chapter::Exotic, Technique::SkLoop, Marking::None},
    {Chapter::Exotic, Technique::Msls, Marking::None},
    {Chapter::Exotic, Technique::Exocet, Marking::None},
    {Chapter::Exotic, Technique::Tridagon, Marking::None},
});
// clang-format on

constexpr bool isTaught(Technique technique)
{
    return std::ranges::count(lessonTable, technique, &Lesson::technique) > 0;
}
static_assert(std::ranges::all_of(allTechniques, isTaught));

} // namespace

std::string_view Lesson::id() const
{
    return ownId.empty() ? techniqueId(technique) : ownId;
}

std::span<const Lesson> lessons()
{
    return lessonTable;
}

const Lesson& lessonOn(Technique technique, Difficulty difficulty)
{
    const bool isNotInBox = difficulty == lastCellDifficulty || difficulty == lineSingleDifficulty;
    const Difficulty single = isNotInBox ? difficulty : boxSingleDifficulty;
    return *std::ranges::find_if(lessonTable, [&](const Lesson& lesson) {
        return lesson.technique == technique
               && (technique != Technique::HiddenSingle || lesson.single == single);
    });
}

} // namespace crosshatch::internal
