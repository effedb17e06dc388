#include "core/techniques/nets/forcing_nets.h"

#include "core/techniques/chains/chain_length.h"
#include "core/techniques/intersections.h"
#include "core/techniques/nets/refuter.h"
#include "core/techniques/singles.h"
#include "core/techniques/subsets.h"

#include <algorithm>
#include <tuple>

namespace crosshatch::internal {
namespace {

constexpr Difficulty difficultyPerReach = 5;
/// Refuting every candidate by a nested net would take a second, so a search stops at this many.
constexpr std::size_t nestedNetsSought = 6;

Difficulty leastDifficulty(Reach reach)
{
    return forcingNetDifficulty + difficultyPerReach * static_cast<int>(reach);
}

Difficulty netDifficulty(const Refutation& proof)
{
    return leastDifficulty(proof.reach) + lengthPenalty(proof.statements);
}

/// Lets the technique itself supply the evidence, so that it looks the same inside a net as
/// outside.
Step evidencedPattern(Finder find, const Inference& inference, const Board& board)
{
    AllSteps all;
    find(board, all);
    const CandidateSet victims = inference.victims() & CandidateSet(board);
    const auto match = std::ranges::find_if(all.found, [&](const Step& step) {
        const Mark base = mergedMarks(step, Role::Base);
        return base.digits == inference.digits && inference.cells.contains(base.cells)
               && CandidateSet(step.removed) == victims;
    });
    assert(match != all.found.end());
    return std::move(*match);
}

Step netStep(const Refutation& proof, Board board)
{
    auto inner = proof.inner.begin();
    const auto evidenced = [&](const Inference& inference) {
        switch (inference.rule) {
        case Rule::NakedSingle:
            return explainCell(board, inference.cells.first());
        case Rule::HiddenSingle:
            return explainHouse(board, inference.house, inference.digits.first());
        case Rule::Pointing:
            return evidencedPattern(findPointing, inference, board);
        case Rule::Claiming:
            return evidencedPattern(findClaiming, inference, board);
        case Rule::NakedPair:
            return evidencedPattern(findNakedPairs, inference, board);
        case Rule::HiddenPair:
            return evidencedPattern(findHiddenPairs, inference, board);
        case Rule::Net:
            break;
        }
        return netStep(*inner++, board);
    };
    Branch branch{proof.assumed};
    applyAssumption(branch, board);
    for (const Inference& inference : proof.inferences) {
        branch.steps.push_back(evidenced(inference));
        applyStep(branch.steps.back(), board);
    }
    Step step{.technique = Technique::ForcingNet,
              .difficulty = netDifficulty(proof),
              .removed = {proof.assumed}};
    step.branches.push_back(std::move(branch));
    return step;
}

/// False if none is easy enough for the sink.
bool offerShortestFirst(std::vector<Refutation> proofs, const Board& board, StepSink& found)
{
    std::ranges::stable_sort(proofs, {}, &Refutation::statements);
    bool offered = false;
    for (const Refutation& proof : proofs) {
        if (netDifficulty(proof) > found.ceiling())
            break;
        offered = true;
        if (found.add(netStep(proof, board)) == Search::Stop)
            break;
    }
    return offered;
}

} // namespace

void findForcingNets(const Board& board, StepSink& found)
{
    const Propagator state(board);
    const Refuter refuter(found);
    for (Reach reach : {Reach::Singles, Reach::Patterns}) {
        if (leastDifficulty(reach) > found.ceiling())
            return;
        std::vector<Refutation> proofs;
        for (Candidate candidate : refuter.failingCandidates(state, reach))
            if (std::optional<Refutation> proof = refuter.refute(state, candidate, reach))
                proofs.push_back(std::move(*proof));
        if (offerShortestFirst(std::move(proofs), board, found))
            return;
    }
}

void findNestedNets(const Board& board, StepSink& found)
{
    const Propagator state(board);
    const Refuter refuter(found);
    const std::vector<Candidate> assumptions = byConsequences(state, state.candidates(), true);
    std::vector<Refutation> proofs;
    for (Reach reach = Reach::Nested; proofs.empty() && leastDifficulty(reach) <= found.ceiling();
         reach = widened(reach)) {
        for (Candidate candidate : assumptions) {
            std::optional<Refutation> proof = refuter.refute(state, candidate, reach);
            if (proof && !proof->inner.empty())
                proofs.push_back(std::move(*proof));
            if (proofs.size() == nestedNetsSought || found.isCancelled())
                break;
        }
    }
    offerShortestFirst(std::move(proofs), board, found);
}

void findRefutation(const Board& board, const CandidateSet& suspects, StepSink& found)
{
    assert(!suspects.empty());
    const Propagator state(board);
    const Refuter refuter(found);
    std::vector<Refutation> proofs;
    for (Reach reach = Reach::Singles; proofs.empty() && !found.isCancelled();
         reach = widened(reach))
        for (Candidate suspect : suspects)
            if (std::optional<Refutation> proof = refuter.refuteBriefly(state, suspect, reach))
                proofs.push_back(std::move(*proof));
    const auto length = [](const Refutation& proof) {
        return std::tuple(proof.inner.size(), proof.inferences.size(), proof.statements);
    };
    if (!proofs.empty())
        found.add(netStep(*std::ranges::min_element(proofs, {}, length), board));
}

} // namespace crosshatch::internal
