#pragma once

#include "core/techniques/chains/index_lists.h"
#include "core/techniques/chains/links.h"

namespace crosshatch::internal {

/// The links that a family of chains may use. All may use weak links within a house.
struct LinkKinds {
    /// Strong links in cells with two candidates.
    bool bivalueCells = false;
    /// Strong links in houses with two places for a digit.
    bool conjugatePairs = false;
    /// Strong links between groups of places.
    bool groups = false;
    /// Strong links in almost locked sets.
    bool lockedSets = false;
    /// Weak links between the candidates of a cell.
    bool weakInCells = false;
    /// The digits whose links in houses count.
    DigitSet digits = DigitSet::all();

    bool operator==(const LinkKinds&) const = default;
};

inline constexpr LinkKinds everyLinkKind{true, true, true, true, true};

/// The statements that chains are made of, and the links between them. Simpler statements and
/// links come first, so a search that takes the first of equals finds the plainest chain.
class LinkGraph {
public:
    using Node = IndexLists::Index;

    /// Nodes of which at most one is false, so that any two have a strong link. Keeping the digits
    /// of an almost locked set together makes its cost linear, where its links are quadratic.
    struct Clique {
        CellSet lockedSet;
        std::optional<House> house;
        std::uint8_t size = 0;
        std::array<Node, Digit::count> members{};

        std::span<const Node> nodes() const { return std::span(members).first(size); }
    };

    LinkGraph(const Board& board, LinkKinds kinds);

    LinkKinds kinds() const { return m_kinds; }
    Node size() const { return static_cast<Node>(m_statements.size()); }
    const Candidates& statement(Node node) const { return m_statements[node]; }
    /// For each node, the candidates that it rules out directly.
    const std::vector<PackedCandidates>& conflicts() const { return m_conflicts; }
    const std::vector<Clique>& cliques() const { return m_cliques; }
    std::span<const IndexLists::Index> cliquesOf(Node node) const { return m_cliquesOf[node]; }
    std::span<const Node> weakNeighbours(Node node) const { return m_weak[node]; }

    /// Adds a list of the nodes that are false if `statement`, which need not be a node, is true.
    void addWeakNeighbours(const Candidates& statement, IndexLists& lists) const;

private:
    static constexpr Node noNode = 0xffff;

    void addBivalueCells();
    void addHouseLinks();
    void addSet(const AlmostLockedSet& set);
    Node nodeFor(const Candidates& statement);
    Node& slotOf(const Candidates& statement);
    Node addNode(const Candidates& statement, CellSet seen);
    void fileNodes();
    void addNodesSeen(const Candidates& statement, CellSet seen, IndexLists& lists) const;

    const Board& m_board;
    LinkKinds m_kinds;
    std::vector<Candidates> m_statements;
    std::vector<PackedCandidates> m_conflicts;
    std::vector<Clique> m_cliques;
    IndexLists m_cliquesOf;
    IndexLists m_weak;
    /// By node, the places of its digit that see all its cells.
    std::vector<CellSet> m_seen;
    /// A hash table of the nodes, by their statements.
    std::vector<Node> m_slots;
    /// The nodes and their cells by digit and first cell, and where those of each candidate start.
    std::vector<Node> m_filed;
    std::vector<CellSet> m_filedCells;
    std::array<Node, Digit::count * Cell::count + 1> m_fileStarts{};
    Table<Digit, CellSet> m_firstCells;
};

} // namespace crosshatch::internal
