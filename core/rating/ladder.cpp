#include "core/rating/ladder.h"

#include "core/rating/direct.h"
#include "core/techniques/bug.h"
#include "core/techniques/chains/chains.h"
#include "core/techniques/chains/forcing_chains.h"
#include "core/techniques/chains/turbots.h"
#include "core/techniques/colouring.h"
#include "core/techniques/fish.h"
#include "core/techniques/intersections.h"
#include "core/techniques/nets/forcing_nets.h"
#include "core/techniques/rectangles.h"
#include "core/techniques/singles.h"
#include "core/techniques/subsets.h"
#include "core/techniques/sue_de_coq.h"
#include "core/techniques/wings.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// A rung whose steps are only as hard as `Least` where they at once leave a hidden single.
template <Finder Find, Difficulty Least>
constexpr Rung cheaperIfDirect(Technique technique)
{
    const Finder find = [](const Board& board, StepSink& found) {
        DirectDiscount discount(board, Least, found);
        Find(board, discount);
    };
    return {technique, find, Least};
}

constexpr bool ifUnique = true;

constexpr auto rungs = std::to_array<Rung>({
    {Technique::HiddenSingle, findHiddenSingles, 10},
    cheaperIfDirect<findPointing, 17>(Technique::Pointing),
    cheaperIfDirect<findClaiming, 19>(Technique::Claiming),
    cheaperIfDirect<findHiddenPairs, 20>(Technique::HiddenPair),
    {Technique::NakedSingle, findNakedSingles, 23},
    cheaperIfDirect<findHiddenTriples, 25>(Technique::HiddenTriple),
    {Technique::NakedPair, findNakedPairs, 30},
    {Technique::XWing, findXWings, 32},
    {Technique::NakedTriple, findNakedTriples, 36},
    {Technique::Swordfish, findSwordfish, 38},
    {Technique::Skyscraper, findSkyscrapers, 41},
    {Technique::TwoStringKite, findTwoStringKites, 41},
    {Technique::TurbotFish, findTurbotFish, 42},
    {Technique::XyWing, findXyWings, 42},
    {Technique::EmptyRectangle, findEmptyRectangles, 43},
    {Technique::FinnedFish, findFinnedXWings, 43},
    {Technique::XyzWing, findXyzWings, 44},
    {Technique::WWing, findWWings, 44},
    {Technique::UniqueRectangle, findUniqueRectangles, 45, ifUnique},
    {Technique::HiddenRectangle, findHiddenRectangles, 47, ifUnique},
    {Technique::AvoidableRectangle, findAvoidableRectangles, 47, ifUnique},
    {Technique::FinnedFish, findFinnedSwordfish, 49},
    {Technique::NakedQuad, findNakedQuads, 50},
    // Colouring finds whatever a remote pair does, which would never name a rating if it came
    // second.
    {Technique::RemotePair, findRemotePairs, 50},
    {Technique::SimpleColouring, findSimpleColouring, 50},
    {Technique::Jellyfish, findJellyfish, 52},
    {Technique::HiddenQuad, findHiddenQuads, 54},
    {Technique::FinnedFish, findFinnedJellyfish, 55},
    {Technique::BugPlusOne, findBugs, 56, ifUnique},
    {Technique::SueDeCoq, findSueDeCoq, 60},
    {Technique::XChain, findXChains, 65},
    {Technique::XyChain, findXyChains, 66},
    {Technique::Aic, findAics, 70},
    {Technique::AlsXz, findAlsXz, 75},
    {Technique::AlsXyWing, findAlsXyWings, 77},
    {Technique::AlsChain, findAlsChains, 77},
    {Technique::ForcingChain, findForcingChains, 81},
    {Technique::ForcingNet, findForcingNets, forcingNetDifficulty},
    {Technique::ForcingNet, findNestedNets, nestedNetDifficulty, ifUnique},
});
static_assert(std::ranges::is_sorted(rungs, {}, &Rung::least));

} // namespace

std::span<const Rung> ladder()
{
    return rungs;
}

Search StepsWithin::add(Step step)
{
    if (step.difficulty <= m_ceiling)
        found.push_back(std::move(step));
    return m_stop.stop_requested() ? Search::Stop : Search::Continue;
}

void StepsWithin::lowerCeiling(Difficulty ceiling)
{
    if (ceiling >= m_ceiling)
        return;
    m_ceiling = ceiling;
    std::erase_if(found, [ceiling](const Step& step) { return step.difficulty > ceiling; });
}

} // namespace crosshatch::internal
