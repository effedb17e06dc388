#include "core/techniques/chains/link_graph.h"

#include "core/techniques/pattern.h"

namespace crosshatch::internal {

LinkGraph::LinkGraph(const Board& board, LinkKinds kinds)
    : m_board(board)
    , m_kinds(kinds)
{
    constexpr int usualSize = 256;
    m_statements.reserve(usualSize);
    m_conflicts.reserve(usualSize);
    m_cliques.reserve(usualSize);
    m_nextFiled.reserve(usualSize);

    if (kinds.bivalueCells)
        addBivalueCells();
    if (kinds.conjugatePairs)
        addHouseLinks();
    if (kinds.lockedSets)
        for (const AlmostLockedSet& set : almostLockedSets(board))
            addSet(set);

    m_cliquesOf = IndexLists::inverseOf(m_cliques, size(), &Clique::nodes);
    for (const Candidates& statement : m_statements)
        addWeakNeighbours(statement, m_weak);
}

void LinkGraph::addWeakNeighbours(const Candidates& statement, IndexLists& lists) const
{
    const auto addFiled = [&](Digit digit, CellSet within) {
        for (Cell cell : within& m_filedCells[digit])
            for (Node node = m_firstFiled[digit][cell]; node != noNode; node = m_nextFiled[node])
                if (within.contains(m_statements[node].cells))
                    lists.add(node);
    };
    if (m_kinds.weakInCells && statement.cells.hasOne())
        for (Digit other : m_board.candidates(statement.cells.first()) - statement.digit)
            addFiled(other, statement.cells);
    addFiled(statement.digit, commonPeers(statement.cells));
    lists.endList();
}

void LinkGraph::addBivalueCells()
{
    for (Cell cell : bivalueCells(m_board)) {
        const DigitSet digits = m_board.candidates(cell);
        m_cliques.push_back(
            {.size = 2,
             .members = {nodeFor({{cell}, digits.first()}), nodeFor({{cell}, digits.last()})}});
    }
}

void LinkGraph::addHouseLinks()
{
    std::vector<Link> links;
    links.reserve(m_cliques.capacity());
    for (Digit digit : DigitSet::all())
        addConjugateLinks(m_board, digit, HouseSet::all(), links);
    if (m_kinds.groups)
        for (Digit digit : DigitSet::all())
            addGroupedLinks(m_board, digit, HouseSet::all(), links);
    for (const Link& link : links)
        m_cliques.push_back(
            {.house = link.house, .size = 2, .members = {nodeFor(link.from), nodeFor(link.to)}});
}

void LinkGraph::addSet(const AlmostLockedSet& set)
{
    Clique clique{.lockedSet = set.cells};
    for (Digit digit : set.digits) {
        const CellSet places = m_board.placesFor(digit);
        // No chain can enter or leave by a digit that nothing outside the set sees.
        if (places.intersects(commonPeers(places & set.cells))
            || (m_kinds.weakInCells && (places & set.cells).hasOne()))
            clique.members[clique.size++] = nodeFor({places & set.cells, digit});
    }
    if (clique.size > 1)
        m_cliques.push_back(clique);
}

LinkGraph::Node LinkGraph::nodeFor(const Candidates& statement)
{
    const auto [cells, digit] = statement;
    const Cell first = cells.first();
    Node* slot = &m_firstFiled[digit][first];
    if (m_filedCells[digit].contains(first))
        for (; *slot != noNode; slot = &m_nextFiled[*slot])
            if (m_statements[*slot].cells == cells)
                return *slot;

    const Node node = size();
    assert(node != noNode);
    *slot = node;
    m_nextFiled.push_back(noNode);
    m_filedCells[digit].insert(first);
    m_statements.push_back(statement);
    m_conflicts.push_back(
        m_kinds.weakInCells
            ? ruledOutBy(m_board, statement)
            : PackedCandidates(m_board.placesFor(digit) & commonPeers(cells), digit));
    return node;
}

} // namespace crosshatch::internal
