#include "core/path/hard_path.h"

#include "core/path/basics.h"
#include "core/path/planner.h"
#include "core/path/pruning.h"
#include "core/rating/quick_singles.h"
#include "core/techniques/exotic/exocet.h"
#include "core/techniques/exotic/tridagon.h"
#include "core/techniques/nets/net_step.h"
#include "core/techniques/nets/proof_search.h"
#include "core/techniques/singles.h"

#include <algorithm>

namespace crosshatch::internal {

namespace {

CandidateSet removableByChains(const Board& board, Limits limits)
{
    limits.ceiling = forcingNetDifficulty - 1;
    StepsWithin steps(limits.ceiling, limits.ceiling, limits.stop);
    for (const Rung& rung : ladder())
        if (limits.allow(rung))
            rung.find(board, steps);
    CandidateSet removable;
    for (const Step& step : steps.found)
        removable |= CandidateSet(step.removed);
    return removable;
}

/// The first exotic step, other than a net, that removes something which nothing plainer can.
std::optional<Step> worthwhilePattern(const Board& board, Limits limits)
{
    limits.usesExotic = true;
    limits.ceiling = exoticDifficulty;
    std::optional<CandidateSet> plain;
    for (const Rung& rung : ladder()) {
        StepsWithin steps(limits.ceiling, limits.ceiling, limits.stop);
        if (isExotic(rung.technique) && limits.allow(rung))
            rung.find(board, steps);
        for (Step& step : steps.found) {
            if (!plain)
                plain = removableByChains(board, limits);
            if (!plain->contains(CandidateSet(step.removed)))
                return std::move(step);
        }
    }
    return std::nullopt;
}

void takeRemoval(Step step, Board& board, Path& path)
{
    applyStep(path.emplace_back(std::move(step), board).step, board);
    placeSinglesWithin(board, nakedSingleDifficulty);
}

Path takeBasics(Board& board, Limits limits)
{
    for (Technique technique : allTechniques)
        if (!isBasic(technique))
            limits.techniques.erase(technique);
    Path path;
    board = takeCheapestSteps(board, limits, path).board;
    return path;
}

void append(Path& path, Path more)
{
    std::ranges::move(more, std::back_inserter(path));
}

/// An inner net that does without the assumption becomes a step of its own. It is then proved once,
/// and every later net cites it.
const Refutation& firstToProve(const Refutation& net, const Propagator& state)
{
    for (const Refutation& inner : net.inner)
        if (!inner.premises.intersects(state.possible()))
            return firstToProve(inner, state);
    return net;
}

/// The links of the patterns met so far. An exocet stays true when its shape is no longer seen.
class KnownPatterns {
public:
    explicit KnownPatterns(TechniqueSet allowed)
        : m_allowed(allowed)
    {
    }

    void lookAt(const Board& board)
    {
        if (!m_allowed.contains(Technique::Exocet))
            return;
        for (const Exocet& exocet : exocetsOn(board)) {
            const auto isSame = [&exocet](const Exocet& known) {
                return known.base == exocet.base && known.targets == exocet.targets;
            };
            if (std::ranges::none_of(m_exocets, isSame))
                m_exocets.push_back(exocet);
        }
    }

    PatternLinks linksOn(const Board& board) const
    {
        PatternLinks links =
            m_allowed.contains(Technique::Tridagon) ? tridagonLinks(board) : PatternLinks();
        for (const Exocet& exocet : m_exocets)
            std::ranges::move(exocetLinks(exocet, board), std::back_inserter(links));
        return links;
    }

private:
    TechniqueSet m_allowed;
    std::vector<Exocet> m_exocets;
};

} // namespace

Path takeOpening(Board& board, const Limits& limits)
{
    Path path;
    while (true) {
        Board after = board;
        Path basics = takeBasics(after, limits);
        std::optional<Step> pattern = worthwhilePattern(after, limits);
        if (!pattern)
            return path;
        append(path, std::move(basics));
        board = after;
        takeRemoval(std::move(*pattern), board, path);
    }
}

bool hasExoticPattern(const Path& path, Board board, const Limits& limits)
{
    for (const Removal& removal : path) {
        if (removal.step.technique == Technique::ForcingNet)
            break;
        applyStep(removal.step, board);
        placeSinglesWithin(board, nakedSingleDifficulty);
    }
    return !tridagonLinks(board).empty() || worthwhilePattern(board, limits);
}

Path pathOfShortNets(const Board& start, const Board& earlier, const Limits& limits)
{
    Limits chains = limits;
    if (limits.techniques.contains(Technique::ForcingNet))
        chains.ceiling = forcingNetDifficulty - 1;
    KnownPatterns known(limits.techniques);
    known.lookAt(earlier);
    Path path;
    for (Board board = start; !limits.stop.stop_requested();) {
        known.lookAt(board);
        append(path, planPath(board, chains));
        append(path, takeBasics(board, limits));
        if (board.isFull())
            break;
        known.lookAt(board);
        std::optional<Step> step = worthwhilePattern(board, limits);
        if (!step && limits.techniques.contains(Technique::ForcingNet)) {
            const PatternLinks links = known.linksOn(board);
            if (const auto net = ProofSearch(links, limits.stop).bestNet(Propagator(board)))
                step = netStep(firstToProve(*net, Propagator(board)), board);
        }
        if (!step)
            break;
        takeRemoval(std::move(*step), board, path);
    }
    prune(path, start, std::nullopt, limits.techniques);
    return path;
}

} // namespace crosshatch::internal
