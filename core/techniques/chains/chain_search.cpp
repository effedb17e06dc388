#include "core/techniques/chains/chain_search.h"

#include <algorithm>

namespace crosshatch::internal {

ChainSearch::ChainSearch(const LinkGraph& graph)
    : m_graph(graph)
    , m_ifTrue(graph.conflicts())
{
    // With a block for each depth, the heap grew and shrank at every search, and page faults took a
    // quarter of the time.
    constexpr int usualDepths = 24;
    m_ifFalse.reserve(usualDepths * graph.size());
    m_ifFalse.resize(graph.size());
}

std::shared_ptr<ChainWork> ChainWork::of(const Board& board, LinkKinds kinds, StepSink& found)
{
    std::any* workspace = found.workspace();
    if (const auto* left = std::any_cast<std::shared_ptr<ChainWork>>(workspace);
        left && (*left)->graph.kinds() == kinds)
        return *left;
    if (workspace != nullptr)
        workspace->reset();
    auto work = std::make_shared<ChainWork>(board, kinds);
    if (workspace != nullptr)
        *workspace = work;
    return work;
}

bool ChainSearch::reach(int depth)
{
    while (m_depth < depth && !m_isSettled)
        m_isSettled = !deepen();
    return depth < m_depth || (depth == m_depth && !m_isSettled);
}

/// Allows one more strong link. Returns whether that rules out anything new.
bool ChainSearch::deepen()
{
    if (m_depth > 0)
        followWeakLinks();
    ++m_depth;
    m_ifFalse.resize(m_ifFalse.size() + m_graph.size());
    const std::span<PackedCandidates> ifFalse = std::span(m_ifFalse).last(m_graph.size());
    for (const LinkGraph::Clique& clique : m_graph.cliques()) {
        // Each member gets what all the others rule out: those before it, then those after it.
        const std::span<const Node> nodes = clique.nodes();
        if (nodes.size() == 2) {
            ifFalse[nodes[0]] |= m_ifTrue[nodes[1]];
            ifFalse[nodes[1]] |= m_ifTrue[nodes[0]];
            continue;
        }
        PackedCandidates others = m_ifTrue[nodes.front()];
        for (Node node : nodes.subspan(1)) {
            ifFalse[node] |= others;
            others |= m_ifTrue[node];
        }
        others = m_ifTrue[nodes.back()];
        for (int member = clique.size - 2; member >= 0; --member) {
            ifFalse[nodes[member]] |= others;
            others |= m_ifTrue[nodes[member]];
        }
    }
    return !std::equal(ifFalse.begin(), ifFalse.end(), ifFalse.data() - ifFalse.size());
}

void ChainSearch::followWeakLinks()
{
    const std::span<PackedCandidates> ifFalse = std::span(m_ifFalse).last(m_graph.size());
    for (Node node = 0; node < m_graph.size(); ++node) {
        PackedCandidates ruledOut = m_ifTrue[node];
        for (Node neighbour : m_graph.weakNeighbours(node))
            ruledOut |= ifFalse[neighbour];
        m_ifTrue[node] = ruledOut;
    }
}

Search ChainSearch::visitChains(Node node, int depth, const PackedCandidates& targets,
                                const ChainVisitor& visit) const
{
    std::vector<Link> chain;
    chain.reserve(2 * depth);
    return extend(chain, node, depth, targets, visit);
}

std::vector<Link> ChainSearch::shortestChain(Node node, int depth, Candidate target) const
{
    std::vector<Link> shortest;
    visitChains(node, depth, PackedCandidates(target), [&](const std::vector<Link>& chain) {
        shortest = chain;
        return Search::Stop;
    });
    assert(!shortest.empty());
    return shortest;
}

/// Goes on from a false node by each of its strong links.
Search ChainSearch::extend(std::vector<Link>& chain, Node node, int depth,
                           const PackedCandidates& targets, const ChainVisitor& visit) const
{
    for (int index : m_graph.cliquesOf(node)) {
        const LinkGraph::Clique& clique = m_graph.cliques()[index];
        for (Node next : clique.nodes()) {
            if (next == node)
                continue;
            chain.push_back({m_graph.statement(node), m_graph.statement(next), true, clique.house,
                             clique.lockedSet});
            if (leave(chain, next, depth - 1, targets, visit) == Search::Stop)
                return Search::Stop;
            chain.pop_back();
        }
    }
    return Search::Continue;
}

/// Goes on from a true node by each weak link that leads towards the targets.
Search ChainSearch::leave(std::vector<Link>& chain, Node node, int depth,
                          const PackedCandidates& targets, const ChainVisitor& visit) const
{
    if (depth == 0)
        return m_graph.conflicts()[node].contains(targets) ? visit(chain) : Search::Continue;
    for (Node next : m_graph.weakNeighbours(node)) {
        if (!ruledOutIfFalse(next, depth).contains(targets))
            continue;
        chain.push_back(weakLink(m_graph.statement(node), m_graph.statement(next)));
        if (extend(chain, next, depth, targets, visit) == Search::Stop)
            return Search::Stop;
        chain.pop_back();
    }
    return Search::Continue;
}

} // namespace crosshatch::internal
