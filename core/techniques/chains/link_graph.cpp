#include "core/techniques/chains/link_graph.h"

#include "core/techniques/pattern.h"

#include <bit>
#include <numeric>

namespace crosshatch::internal {

namespace {

int fileOf(Cell cell, Digit digit)
{
    return digit.index() * Cell::count + cell.index();
}

} // namespace

LinkGraph::LinkGraph(const Board& board, LinkKinds kinds)
    : m_board(board)
    , m_kinds(kinds)
{
    const std::vector<AlmostLockedSet> sets =
        kinds.lockedSets ? almostLockedSets(board) : std::vector<AlmostLockedSet>();
    const std::size_t usualSize = 256 + 2 * sets.size();
    m_statements.reserve(usualSize);
    m_conflicts.reserve(usualSize);
    m_seen.reserve(usualSize);
    m_cliques.reserve(usualSize);
    m_slots.assign(std::bit_ceil(4 * usualSize), noNode);

    if (kinds.bivalueCells)
        addBivalueCells();
    if (kinds.conjugatePairs)
        addHouseLinks();
    for (const AlmostLockedSet& set : sets)
        addSet(set);

    m_cliquesOf = IndexLists::inverseOf(m_cliques, size(), &Clique::nodes);
    fileNodes();
    for (Node node = 0; node < size(); ++node)
        addNodesSeen(m_statements[node], m_seen[node], m_weak);
}

void LinkGraph::addWeakNeighbours(const Candidates& statement, IndexLists& lists) const
{
    addNodesSeen(statement, commonPeers(statement.cells), lists);
}

void LinkGraph::addNodesSeen(const Candidates& statement, CellSet seen, IndexLists& lists) const
{
    // Each node is written, and kept or not, without a branch that the processor would mispredict.
    Node* end = lists.startList(size());
    const auto addFiled = [&](Digit digit, CellSet within) {
        for (Cell cell : within& m_firstCells[digit]) {
            const int last = m_fileStarts[fileOf(cell, digit) + 1];
            for (int at = m_fileStarts[fileOf(cell, digit)]; at < last; ++at) {
                *end = m_filed[at];
                end += within.contains(m_filedCells[at]) ? 1 : 0;
            }
        }
    };
    if (m_kinds.weakInCells && statement.cells.hasOne())
        for (Digit other : m_board.candidates(statement.cells.first()) - statement.digit)
            addFiled(other, statement.cells);
    addFiled(statement.digit, seen);
    lists.endList(end);
}

/// A counting sort, which keeps the simpler nodes of each file first.
void LinkGraph::fileNodes()
{
    for (const auto& [cells, digit] : m_statements) {
        ++m_fileStarts[fileOf(cells.first(), digit)];
        m_firstCells[digit].insert(cells.first());
    }
    std::partial_sum(m_fileStarts.begin(), m_fileStarts.end(), m_fileStarts.begin());
    m_filed.resize(size());
    m_filedCells.resize(size());
    for (Node node = size(); node-- > 0;) {
        const auto& [cells, digit] = m_statements[node];
        const Node at = --m_fileStarts[fileOf(cells.first(), digit)];
        m_filed[at] = node;
        m_filedCells[at] = cells;
    }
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
    for (Digit digit : m_kinds.digits)
        addConjugateLinks(m_board, digit, HouseSet::all(), links);
    if (m_kinds.groups)
        for (Digit digit : m_kinds.digits)
            addGroupedLinks(m_board, digit, HouseSet::all(), links);
    for (const Link& link : links)
        m_cliques.push_back(
            {.house = link.house, .size = 2, .members = {nodeFor(link.from), nodeFor(link.to)}});
}

void LinkGraph::addSet(const AlmostLockedSet& set)
{
    Clique& clique = m_cliques.emplace_back();
    clique.lockedSet = set.cells;
    for (Digit digit : set.digits) {
        const Candidates statement{m_board.placesFor(digit) & set.cells, digit};
        const Node node = slotOf(statement);
        const CellSet seen =
            node == noNode ? m_board.placesFor(digit) & commonPeers(statement.cells) : m_seen[node];
        // No chain can enter or leave by a digit that nothing outside the set sees.
        if (seen.empty() && !(m_kinds.weakInCells && statement.cells.hasOne()))
            continue;
        clique.members[clique.size++] = node == noNode ? addNode(statement, seen) : node;
    }
    if (clique.size < 2)
        m_cliques.pop_back();
}

LinkGraph::Node LinkGraph::nodeFor(const Candidates& statement)
{
    const Node node = slotOf(statement);
    return node != noNode ? node
                          : addNode(statement, m_board.placesFor(statement.digit)
                                                   & commonPeers(statement.cells));
}

LinkGraph::Node& LinkGraph::slotOf(const Candidates& statement)
{
    constexpr std::uint64_t mixer = 0x9e3779b97f4a7c15;
    const CellSet::Bits bits = statement.cells.bits();
    const std::uint64_t high =
        static_cast<std::uint64_t>(bits >> 64) * Digit::count + statement.digit.index();
    std::size_t at = (static_cast<std::uint64_t>(bits) + high * mixer) * mixer
                     >> (64 - std::countr_zero(m_slots.size()));
    while (m_slots[at] != noNode && m_statements[m_slots[at]] != statement)
        at = (at + 1) & (m_slots.size() - 1);
    return m_slots[at];
}

LinkGraph::Node LinkGraph::addNode(const Candidates& statement, CellSet seen)
{
    const Node node = size();
    assert(node != noNode);
    if (2 * m_statements.size() >= m_slots.size()) {
        m_slots.assign(2 * m_slots.size(), noNode);
        for (Node known = 0; known < node; ++known)
            slotOf(m_statements[known]) = known;
    }
    slotOf(statement) = node;
    m_statements.push_back(statement);
    m_seen.push_back(seen);
    PackedCandidates& conflicts = m_conflicts.emplace_back();
    conflicts.insert(seen, statement.digit);
    if (m_kinds.weakInCells && statement.cells.hasOne())
        for (Digit other : m_board.candidates(statement.cells.first()) - statement.digit)
            conflicts.insert(statement.cells, other);
    return node;
}

} // namespace crosshatch::internal
