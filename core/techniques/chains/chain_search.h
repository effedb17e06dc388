#pragma once

#include "core/step/step_sink.h"
#include "core/techniques/chains/link_graph.h"

#include <functional>
#include <memory>

namespace crosshatch::internal {

/// A breadth-first search from every node of a graph at once. It keeps no paths, only what each
/// node rules out within each depth, the number of strong links. That is enough to trace a shortest
/// chain afterwards, so only the chains that are wanted cost anything.
class ChainSearch {
public:
    using Node = LinkGraph::Node;
    using ChainVisitor = std::function<Search(const std::vector<Link>&)>;

    explicit ChainSearch(const LinkGraph& graph);

    /// Searches as far as `depth` strong links. False if they rule out nothing that fewer do not.
    bool reach(int depth);

    /// The candidates that chains of at most `depth` strong links rule out if `node` is false.
    const PackedCandidates& ruledOutIfFalse(Node node, int depth) const
    {
        return m_ifFalse[depth * m_graph.size() + node];
    }

    /// Visits the chains of `depth` strong links that start with `node` false and end in a
    /// statement that rules out all of `targets`.
    Search visitChains(Node node, int depth, const PackedCandidates& targets,
                       const ChainVisitor& visit) const;

    /// The first such chain, where no shorter one from `node` rules out `target`.
    std::vector<Link> shortestChain(Node node, int depth, Candidate target) const;

private:
    Search extend(std::vector<Link>& chain, Node node, int depth, const PackedCandidates& targets,
                  const ChainVisitor& visit) const;
    Search leave(std::vector<Link>& chain, Node node, int depth, const PackedCandidates& targets,
                 const ChainVisitor& visit) const;
    bool deepen();
    void followWeakLinks();

    const LinkGraph& m_graph;
    int m_depth = 0;
    bool m_isSettled = false;
    /// By depth, then by node.
    std::vector<PackedCandidates> m_ifFalse;
    /// By node, for one strong link fewer than the present depth.
    std::vector<PackedCandidates> m_ifTrue;
};

/// Several techniques search the same graph, one after another.
struct ChainWork {
    ChainWork(const Board& board, LinkKinds kinds)
        : graph(board, kinds)
        , search(graph)
    {
    }

    /// What an earlier finder has left with the sink, or else new work.
    static std::shared_ptr<ChainWork> of(const Board& board, LinkKinds kinds, StepSink& found);

    LinkGraph graph;
    ChainSearch search;
};

} // namespace crosshatch::internal
