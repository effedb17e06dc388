#include "core/techniques/chains/chains.h"

#include "core/techniques/chains/chain_length.h"
#include "core/techniques/chains/chain_search.h"
#include "core/techniques/chains/contradiction.h"

#include <algorithm>
#include <limits>

namespace crosshatch::internal {
namespace {

constexpr int unbounded = std::numeric_limits<int>::max();

/// The first shortest chain may be rejected, and there can be exponentially many others to try.
constexpr int triesForVictim = 8;

struct ChainFamily {
    Technique technique;
    LinkKinds kinds;
    /// Numbers of strong links.
    int minDepth = 2;
    int maxDepth = unbounded;
    /// Before the penalty for length, and at most.
    Difficulty base = 0;
    Difficulty hardest = unbounded;

    Difficulty difficulty(int depth) const
    {
        // Two statements for each strong link, and the victim supposed and then denied.
        return std::min(base + lengthPenalty(2 * depth + 2), hardest);
    }
};

/// In a loop, exactly one end of each link is true. So an almost locked set lacks one of the two
/// digits of its link, and holds all its others.
PackedCandidates ruledOutByLoop(const Board& board, std::span<const Link> loop)
{
    PackedCandidates victims;
    for (const Link& link : loop) {
        const CellSet ends = link.from.cells | link.to.cells;
        if (!link.strong && link.house)
            victims.insert(board.placesFor(link.from.digit) & commonPeers(ends), link.from.digit);
        else if (!link.strong)
            for (Digit digit : board.candidates(ends.first()) - link.from.digit - link.to.digit)
                victims.insert(ends, digit);
        if (link.lockedSet.empty())
            continue;
        for (Digit digit : DigitSet::all() - link.from.digit - link.to.digit)
            if (const CellSet places = board.placesFor(digit) & link.lockedSet; !places.empty())
                victims.insert(board.placesFor(digit) & commonPeers(places), digit);
    }
    return victims;
}

/// What the chain rules out. Adds the link that closes it into a loop, if that rules out more.
PackedCandidates concludeChain(const Board& board, std::vector<Link>& chain)
{
    const Candidates first = chain.front().from;
    const Candidates last = chain.back().to;
    const PackedCandidates ifOpen = ruledOutBy(board, first) & ruledOutBy(board, last);
    if (!inConflict(last, first))
        return ifOpen;
    chain.push_back(weakLink(last, first));
    const PackedCandidates ifClosed = ruledOutByLoop(board, chain);
    if (ifClosed == ifOpen) {
        chain.pop_back();
    } else if (firstContradictionIn(chain)) {
        // A loop holds one way round or the other, so the other way has no contradiction to
        // explain.
        std::reverse(chain.begin(), chain.end() - 1);
        std::ranges::transform(chain, chain.begin(), reversedLink);
    }
    return ifClosed;
}

/// Whether the chain calls a statement both true and false on its way. It would be sound, but hard
/// to follow, and a part of it is a simpler step.
bool crossesItself(std::span<const Link> chain)
{
    for (std::size_t later = 1; later < chain.size(); ++later)
        for (std::size_t earlier = later + 1 == chain.size() ? 1 : 0; earlier < later; ++earlier)
            if (chain[earlier].from == chain[later].to)
                return true;
    return false;
}

class ChainFinder {
public:
    ChainFinder(const Board& board, const ChainFamily& family, StepSink& found)
        : m_board(board)
        , m_family(family)
        , m_found(found)
        , m_work(ChainWork::of(board, family.kinds, found))
    {
    }

    void run()
    {
        while (m_depth < m_family.maxDepth && m_family.difficulty(m_depth + 1) <= m_found.ceiling()
               && m_search.reach(++m_depth))
            if (m_depth >= m_family.minDepth && offerAll() == Search::Stop)
                return;
    }

private:
    using Node = LinkGraph::Node;

    Search offerAll()
    {
        for (Node start = 0; start < m_graph.size(); ++start)
            if (offerChains(start) == Search::Stop)
                return Search::Stop;
        if (m_family.technique == Technique::AlsXz)
            for (Node start = 0; start < m_graph.size(); ++start)
                if (offerLoops(start) == Search::Stop)
                    return Search::Stop;
        return Search::Continue;
    }

    /// A victim is ruled out whether the start is true or false.
    Search offerChains(Node start)
    {
        const int depth = m_depth;
        PackedCandidates victims =
            m_graph.conflicts()[start] & m_search.ruledOutIfFalse(start, depth);
        if (victims.empty())
            return Search::Continue;
        victims -= m_search.ruledOutIfFalse(start, depth - 1);
        while (!(victims -= m_removed).empty()) {
            const Candidate victim = victims.first();
            victims -= PackedCandidates(victim);
            Search search = Search::Continue;
            int triesLeft = triesForVictim;
            m_search.visitChains(start, depth, PackedCandidates(victim), [&](const auto& chain) {
                search = offer(chain);
                return m_removed.contains(victim) || --triesLeft == 0 ? Search::Stop : search;
            });
            if (search == Search::Stop)
                return Search::Stop;
        }
        return Search::Continue;
    }

    /// Doubly linked sets may have victims although neither end of the chain has any.
    Search offerLoops(Node start)
    {
        const PackedCandidates own(m_graph.statement(start).cells, m_graph.statement(start).digit);
        if (!m_search.ruledOutIfFalse(start, m_depth).contains(own))
            return Search::Continue;
        return m_search.visitChains(start, m_depth, own,
                                    [this](const std::vector<Link>& loop) { return offer(loop); });
    }

    Search offer(const std::vector<Link>& open)
    {
        const auto throughSet = [](const Link& link) { return !link.lockedSet.empty(); };
        if (crossesItself(open)
            || (m_family.kinds.lockedSets && std::ranges::none_of(open, throughSet)))
            return Search::Continue;
        std::vector<Link> chain;
        chain.reserve(open.size() + 1);
        chain = open;
        const PackedCandidates victims = concludeChain(m_board, chain);
        if (m_removed.contains(victims))
            return Search::Continue;
        m_removed |= victims;

        const Difficulty difficulty = m_family.difficulty(m_depth);
        if (difficulty > m_found.ceiling())
            return Search::Stop;
        return m_found.add({.technique = m_family.technique,
                            .difficulty = difficulty,
                            .removed = victims.toVector(),
                            .marks = lockedSetMarks(m_board, open),
                            .links = std::move(chain)});
    }

    const Board& m_board;
    const ChainFamily& m_family;
    StepSink& m_found;
    std::shared_ptr<ChainWork> m_work;
    const LinkGraph& m_graph = m_work->graph;
    ChainSearch& m_search = m_work->search;
    int m_depth = 0;
    PackedCandidates m_removed;
};

void findChains(const Board& board, StepSink& found, const ChainFamily& family)
{
    if (family.difficulty(family.minDepth) <= found.ceiling())
        ChainFinder(board, family, found).run();
}

constexpr LinkKinds setLinks{.bivalueCells = true, .lockedSets = true};

} // namespace

Step chainStep(Technique technique, const std::vector<Link>& open, const Board& board)
{
    Step step{.technique = technique, .marks = lockedSetMarks(board, open), .links = open};
    step.removed = concludeChain(board, step.links).toVector();
    return step;
}

void findXChains(const Board& board, StepSink& found)
{
    if (const DigitSet digits = found.digitsToSearch(); !digits.empty())
        findChains(
            board, found,
            {Technique::XChain, {.conjugatePairs = true, .digits = digits}, 2, unbounded, 65});
}

void findXyChains(const Board& board, StepSink& found)
{
    findChains(board, found, {Technique::XyChain, {.bivalueCells = true}, 3, unbounded, 65});
}

void findAics(const Board& board, StepSink& found)
{
    constexpr LinkKinds kinds{
        .bivalueCells = true, .conjugatePairs = true, .groups = true, .weakInCells = true};
    findChains(board, found, {Technique::Aic, kinds, 2, unbounded, 70});
}

void findAlsXz(const Board& board, StepSink& found)
{
    findChains(board, found, {Technique::AlsXz, setLinks, 2, 2, 75});
}

void findAlsXyWings(const Board& board, StepSink& found)
{
    findChains(board, found, {Technique::AlsXyWing, setLinks, 3, 3, 76});
}

void findAlsChains(const Board& board, StepSink& found)
{
    findChains(board, found, {Technique::AlsChain, everyLinkKind, 2, unbounded, 77, 79});
}

} // namespace crosshatch::internal
