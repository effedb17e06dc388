#include "core/path/planner.h"

#include "core/path/basics.h"
#include "core/path/pruning.h"
#include "core/rating/quick_singles.h"
#include "core/techniques/singles.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Steps of like difficulty: subsets and fish, the other patterns, chains, forcing chains and nets.
/// A harder tier is opened only where the easier lead to no placement.
constexpr std::array tierCeilings{40, 64, 79, 84, anyDifficulty};

/// Every step costs 1, and a little more for being hard or long.
double costOf(const Step& step)
{
    return 1 + (step.difficulty + static_cast<int>(step.links.size())) / 100.0;
}

/// Some steps of a pool, by their rising indices.
using Support = std::vector<std::size_t>;

/// The steps found from one position, and for each candidate the cheapest set that removes it.
class StepPool {
public:
    explicit StepPool(const Board& start)
        : m_start(start)
        , m_startCandidates(start)
        , m_reduced(start)
    {
    }

    /// Adds what the steps so far make possible. False if there is nothing.
    bool grow(const Limits& limits)
    {
        StepsWithin steps(limits.ceiling, limits.ceiling, limits.stop);
        for (const Rung& rung : ladder())
            if (limits.allow(rung) && !isSingle(rung.technique))
                rung.find(m_reduced, steps);
        const Board searched = m_reduced;
        for (Step& step : steps.found)
            add(Removal(std::move(step), searched));
        return !steps.found.empty() && !limits.stop.stop_requested();
    }

    /// The steps to the most rewarding single. Empty while the pool leaves none.
    Path bestPath() const
    {
        AllSteps singles;
        findNakedSingles(m_reduced, singles);
        findHiddenSingles(m_reduced, singles);
        Support best;
        double bestWorth = 0;
        for (const Step& single : singles.found) {
            Support support = supportFor(premisesOf(single, m_reduced));
            const double worth = playAndScore(support);
            if (worth > bestWorth) {
                bestWorth = worth;
                best = std::move(support);
            }
        }
        Path path;
        for (std::size_t index : best)
            path.push_back(m_steps[index]);
        return path;
    }

private:
    struct Proof {
        Support support;
        double cost = 0;
    };

    void add(Removal removal)
    {
        Proof proof{supportFor(removal.premises)};
        proof.support.push_back(m_steps.size());
        m_steps.push_back(std::move(removal));
        for (std::size_t index : proof.support)
            proof.cost += costOf(m_steps[index].step);

        for (Candidate victim : m_steps.back().step.removed) {
            Proof& known = m_proofs[victim.digit.index()][victim.cell.index()];
            if (known.support.empty() || proof.cost < known.cost)
                known = proof;
            m_reduced.remove(victim);
        }
    }

    Support supportFor(const CandidateSet& premises) const
    {
        Support support;
        for (Candidate premise : premises& m_startCandidates) {
            const Support& more = m_proofs[premise.digit.index()][premise.cell.index()].support;
            support.insert(support.end(), more.begin(), more.end());
        }
        std::ranges::sort(support);
        support.erase(std::unique(support.begin(), support.end()), support.end());
        return support;
    }

    /// Plays the steps, dropping those that an earlier one spoils. Their worth is the candidates
    /// that they clear over the square of their cost, which favours an early placement.
    double playAndScore(Support& support) const
    {
        Propagator state(m_start);
        double cost = 0;
        Support played;
        for (std::size_t index : support) {
            const Removal& removal = m_steps[index];
            if (!removal.appliesTo(state))
                continue;
            state.remove(removal.victims);
            state.followSingles();
            cost += costOf(removal.step);
            played.push_back(index);
        }
        support = std::move(played);
        return (m_startCandidates.size() - state.candidates().size()) / (cost * cost);
    }

    Board m_start;
    CandidateSet m_startCandidates;
    /// The start, less what all the steps remove.
    Board m_reduced;
    std::vector<Removal> m_steps;
    std::array<std::array<Proof, Cell::count>, Digit::count> m_proofs;
};

Path pathToASingle(const Board& board, const Limits& limits)
{
    Limits tier = limits;
    for (Difficulty ceiling : tierCeilings) {
        tier.ceiling = std::min(ceiling, limits.ceiling);
        // A new pool, so that harder steps do not depend on easier ones that they can do without.
        StepPool pool(board);
        while (pool.grow(tier))
            if (Path path = pool.bestPath(); !path.empty())
                return path;
        if (tier.ceiling == limits.ceiling)
            break;
    }
    return {};
}

} // namespace

Path planPath(Board& board, const Limits& limits)
{
    Path path;
    while (!board.isFull()) {
        Path next = pathToASingle(board, limits);
        if (next.empty())
            break;
        completeRemovals(next, board);
        for (Removal& removal : next) {
            // The steps so far may have opened an easier way.
            if (isAdvanced(removal.step.technique) && basicsLeadToASingle(board, limits.techniques))
                break;
            applyStep(removal.step, board);
            placeSinglesWithin(board, nakedSingleDifficulty);
            path.push_back(std::move(removal));
        }
    }
    return path;
}

} // namespace crosshatch::internal
