#include "core/techniques/chains/forcing_chains.h"

#include "core/techniques/chains/chain_length.h"
#include "core/techniques/chains/chain_search.h"

#include <algorithm>
#include <limits>

namespace crosshatch::internal {
namespace {

/// Two alternatives are a strong link, and make an ordinary chain.
constexpr int fewestAlternatives = 3;

constexpr Difficulty forcingChainDifficulty(int statements)
{
    return 80 + lengthPenalty(statements);
}

/// The alternative, two statements for each strong link, and the victim.
constexpr int statementsInStrand(int depth)
{
    return 2 * depth + 2;
}

/// No forcing chain with a strand this deep is shorter.
constexpr int fewestStatements(int depth)
{
    return statementsInStrand(depth) + (fewestAlternatives - 1) * statementsInStrand(0);
}

/// The cells and the houses that offer enough alternatives, as the marks that show them.
std::vector<Mark> setsOfAlternatives(const Board& board)
{
    std::vector<Mark> sets;
    for (Cell cell : board.openCells())
        if (board.candidates(cell).size() >= fewestAlternatives)
            sets.push_back({Role::Base, {}, {cell}, board.candidates(cell)});
    for (Digit digit : DigitSet::all())
        for (House house : HouseSet::all())
            if (const CellSet places = board.placesFor(digit, house);
                places.size() >= fewestAlternatives)
                sets.push_back({Role::Base, {house}, places, {digit}});
    return sets;
}

class ForcingChainFinder {
public:
    ForcingChainFinder(const Board& board, StepSink& found)
        : m_board(board)
        , m_found(found)
        , m_work(ChainWork::of(board, everyLinkKind, found))
        , m_sets(setsOfAlternatives(board))
        , m_victimsBySet(m_sets.size())
    {
        for (Cell cell : board.openCells())
            for (Digit digit : board.candidates(cell)) {
                m_indexOf[cell][digit] = static_cast<int>(m_alternatives.size());
                m_alternatives.push_back({{cell}, digit});
            }
        std::vector<PackedCandidates>& direct = m_ruledOut.emplace_back();
        for (const Candidates& alternative : m_alternatives) {
            direct.push_back(ruledOutBy(board, alternative));
            m_graph.addWeakNeighbours(alternative, m_neighbours);
        }
    }

    void run()
    {
        while (forcingChainDifficulty(fewestStatements(m_depth + 1)) <= m_found.ceiling()
               && m_search.reach(++m_depth)) {
            followAlternatives();
            collectProofs();
            if (offerProofs(fewestStatements(m_depth + 1)) == Search::Stop)
                return;
        }
        offerProofs(std::numeric_limits<int>::max());
    }

private:
    using Node = LinkGraph::Node;

    struct Proof {
        int statements;
        const Mark* alternatives;
        Candidate victim;
    };

    template <typename Visit>
    void forEachAlternative(const Mark& alternatives, Visit visit) const
    {
        for (Cell cell : alternatives.cells)
            for (Digit digit : alternatives.digits)
                visit(m_indexOf[cell][digit]);
    }

    void followAlternatives()
    {
        std::vector<PackedCandidates> ruledOut = m_ruledOut.back();
        for (int index = 0; index < std::ssize(ruledOut); ++index) {
            PackedCandidates reached = ruledOut[index];
            for (Node node : m_neighbours[index])
                reached |= m_search.ruledOutIfFalse(node, m_depth);
            ruledOut[index] = reached;
        }
        m_ruledOut.push_back(std::move(ruledOut));
    }

    int depthOfStrand(int index, Candidate victim) const
    {
        int depth = 0;
        while (!m_ruledOut[depth][index].contains(victim))
            ++depth;
        return depth;
    }

    void collectProofs()
    {
        for (std::size_t set = 0; set < m_sets.size(); ++set) {
            const Mark& alternatives = m_sets[set];
            const int first = m_indexOf[alternatives.cells.first()][alternatives.digits.first()];
            PackedCandidates victims = m_ruledOut.back()[first] - m_victimsBySet[set] - m_removed;
            forEachAlternative(alternatives,
                               [&](int index) { victims &= m_ruledOut.back()[index]; });
            if (victims.empty())
                continue;
            m_victimsBySet[set] |= victims;
            for (Candidate victim : victims.toVector()) {
                // An alternative that rules out itself needs none of the others.
                if (alternatives.cells.contains(victim.cell)
                    && alternatives.digits.contains(victim.digit))
                    continue;
                int statements = 0;
                forEachAlternative(alternatives, [&](int index) {
                    statements += statementsInStrand(depthOfStrand(index, victim));
                });
                m_proofs.push_back({statements, &alternatives, victim});
            }
        }
    }

    Search offerProofs(int mostStatements)
    {
        std::ranges::stable_sort(m_proofs, {}, &Proof::statements);
        for (const Proof& proof : m_proofs) {
            if (proof.statements > mostStatements)
                break;
            if (m_removed.contains(proof.victim))
                continue;
            m_removed.insert(proof.victim);
            if (forcingChainDifficulty(proof.statements) > m_found.ceiling()
                || m_found.add(stepOf(proof)) == Search::Stop)
                return Search::Stop;
        }
        return Search::Continue;
    }

    Step stepOf(const Proof& proof) const
    {
        Step step{.technique = Technique::ForcingChain,
                  .difficulty = forcingChainDifficulty(proof.statements),
                  .removed = {proof.victim}};
        forEachAlternative(*proof.alternatives,
                           [&](int index) { addStrand(index, proof.victim, step.links); });
        step.marks = lockedSetMarks(m_board, step.links);
        step.marks.insert(step.marks.begin(), *proof.alternatives);
        return step;
    }

    void addStrand(int index, Candidate victim, std::vector<Link>& links) const
    {
        Candidates last = m_alternatives[index];
        if (const int depth = depthOfStrand(index, victim); depth > 0) {
            const Node next = *std::ranges::find_if(m_neighbours[index], [&](Node node) {
                return m_search.ruledOutIfFalse(node, depth).contains(victim);
            });
            const std::vector<Link> chain = m_search.shortestChain(next, depth, victim);
            links.push_back(weakLink(last, chain.front().from));
            links.insert(links.end(), chain.begin(), chain.end());
            last = chain.back().to;
        }
        links.push_back(weakLink(last, {{victim.cell}, victim.digit}));
    }

    const Board& m_board;
    StepSink& m_found;
    std::shared_ptr<ChainWork> m_work;
    const LinkGraph& m_graph = m_work->graph;
    ChainSearch& m_search = m_work->search;
    int m_depth = 0;

    /// Every candidate, and the nodes that it makes false.
    std::vector<Candidates> m_alternatives;
    Table<Cell, Table<Digit, int>> m_indexOf;
    IndexLists m_neighbours;
    /// By depth, then by alternative.
    std::vector<std::vector<PackedCandidates>> m_ruledOut;

    std::vector<Mark> m_sets;
    std::vector<PackedCandidates> m_victimsBySet;
    std::vector<Proof> m_proofs;
    PackedCandidates m_removed;
};

} // namespace

void findForcingChains(const Board& board, StepSink& found)
{
    if (forcingChainDifficulty(fewestStatements(1)) <= found.ceiling())
        ForcingChainFinder(board, found).run();
}

} // namespace crosshatch::internal
