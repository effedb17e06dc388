#include "core/techniques/nets/proof_search.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

/// Only so many of the likeliest suppositions are followed to their end.
constexpr int outerTries = 24;
constexpr int innerTries = 1;

/// A guess at the lines that it takes to refute a board with this much freedom. It is fitted to the
/// hardest puzzles, and uses no library function, so that every machine agrees.
double linesToRefute(double freedom)
{
    constexpr double fewestLines = 20;
    const double scaled = freedom / 210;
    return std::max(fewestLines, 12 * scaled * scaled * scaled);
}

} // namespace

ProofSearch::ProofSearch(std::span<const PatternLink> links, std::stop_token stop)
    : m_index(links)
    , m_stop(std::move(stop))
{
}

std::optional<Refutation> ProofSearch::bestNet(const Propagator& state)
{
    std::optional<Refutation> net;
    for (int depth = 1; !net && !m_stop.stop_requested(); ++depth)
        net = bestNetWithin(state, depth, outerTries);
    return net;
}

std::optional<Refutation> ProofSearch::refute(const Propagator& state, Candidate assumed, int depth)
{
    if (std::optional<Refutation> plain = Prober(state, m_index).refute(assumed);
        plain || depth == 0)
        return plain;
    Propagator branch = state;
    branch.place(assumed);
    Trail trail;
    std::vector<Refutation> nets;
    while (follow(branch, trail)) {
        if (branch.openCells().empty())
            m_irrefutable = branch.possible();
        std::optional<Refutation> net = bestNetWithin(branch, depth - 1, innerTries);
        if (!net)
            return std::nullopt;
        branch.apply(Inference::about(Rule::Net, net->assumed), &trail);
        nets.push_back(std::move(*net));
    }
    std::optional<Refutation> proof = proofAlong(
        std::move(trail), state, assumed, Reach::Patterns,
        [&nets](const Propagator& /*before*/, Candidate candidate) {
            return std::optional(*std::ranges::find(nets, candidate, &Refutation::assumed));
        });
    for (const Refutation& net : proof->inner)
        proof->reach = std::max({proof->reach, Reach::Nested, widened(net.reach)});
    return proof;
}

std::vector<ProofSearch::Move> ProofSearch::movesFrom(const Propagator& state, bool mayNest) const
{
    const Prober prober(state, m_index);
    std::vector<Move> moves;
    for (Candidate candidate : state.candidates() - m_irrefutable) {
        const Probe supposed = prober.ifTrue(candidate);
        if (supposed.lines == 0 && !mayNest)
            continue;
        const Probe denied = prober.ifFalse(candidate);
        // Early progress saves the most, as the work that is left shrinks with the freedom.
        const double gain = denied.lines > 0 ? 1 : denied.progress / (denied.progress + 100);
        moves.push_back({candidate, gain,
                         supposed.lines > 0 ? supposed.lines
                                            : linesToRefute(prober.freedom() - supposed.progress)});
    }
    std::ranges::stable_sort(moves, std::greater(),
                             [](const Move& move) { return move.gain / move.lines; });
    return moves;
}

std::optional<Refutation> ProofSearch::bestNetWithin(const Propagator& state, int depth, int tries)
{
    std::optional<Refutation> best;
    double bestWorth = 0;
    int failuresLeft = outerTries;
    for (const Move& move : movesFrom(state, depth > 0)) {
        if (tries == 0 || m_stop.stop_requested() || failuresLeft == 0)
            break;
        if (m_irrefutable.contains(move.assumed))
            continue;
        std::optional<Refutation> proof = refute(state, move.assumed, depth);
        if (!proof) {
            --failuresLeft;
            continue;
        }
        if (const double worth = move.gain / proof->lines(); worth > bestWorth) {
            best = std::move(proof);
            bestWorth = worth;
        }
        --tries;
    }
    return best;
}

/// False if it reaches a contradiction.
bool ProofSearch::follow(Propagator& state, Trail& trail) const
{
    while (state.followPatterns(&trail)) {
        const CandidateSet candidates = state.candidates();
        const auto applies = [&](const PatternLink& link) {
            return !link.premises.intersects(state.possible())
                   && link.victims.intersects(candidates);
        };
        const auto link = std::ranges::find_if(m_index.links(), applies);
        if (link == m_index.links().end())
            return true;
        state.apply({.rule = Rule::Link, .link = &*link}, &trail);
    }
    return false;
}

} // namespace crosshatch::internal
