#include "core/techniques/colouring.h"

#include "core/techniques/pattern.h"

namespace crosshatch::internal {
namespace {

constexpr Difficulty colouringDifficulty = 50;
/// Anything smaller is an intersection or a naked pair.
constexpr int fewestColouredCells = 4;

/// For each cell, the cells that must be its opposite.
using Opposites = Table<Cell, CellSet>;

/// Connected cells in two alternating colours, with a tree of the links that join them.
class ColourTree {
public:
    ColourTree(Cell root, const Opposites& opposites)
        : m_cells{root}
        , m_even{root}
    {
        m_order[m_size++] = root;
        for (int next = 0; next < m_size; ++next) {
            const Cell parent = m_order[next];
            for (Cell child : opposites[parent] - m_cells) {
                m_order[m_size++] = child;
                m_cells.insert(child);
                m_joined[parent].insert(child);
                m_joined[child].insert(parent);
                if (!m_even.contains(parent))
                    m_even.insert(child);
            }
        }
    }

    CellSet cells() const { return m_cells; }
    CellSet even() const { return m_cells & m_even; }
    CellSet odd() const { return m_cells - m_even; }

    /// Those of `cells` that see both colours.
    CellSet trapped(CellSet cells) const { return cells & peersOfAny(even()) & peersOfAny(odd()); }

    /// The colour that appears twice in some house, or nothing.
    CellSet clashingColour() const
    {
        for (CellSet colour : {even(), odd()})
            if (peersOfAny(colour).intersects(colour))
                return colour;
        return {};
    }

    /// Cuts off the branches of the tree that are not needed to remove `victims`.
    void trimFor(CellSet victims)
    {
        for (bool cut = true; cut;) {
            cut = false;
            for (Cell leaf : CellSet(m_cells)) {
                if ((m_joined[leaf] & m_cells).hasSeveral())
                    continue;
                m_cells.erase(leaf);
                if (trapped(victims) == victims)
                    cut = true;
                else
                    m_cells.insert(leaf);
            }
        }
    }

    /// Each link starts from a cell that an earlier one reached.
    std::vector<Link> links(Digit digit, bool strong, const Board& board) const
    {
        std::vector<Link> links;
        CellSet unreached = m_cells;
        for (int index = 0; index < m_size; ++index) {
            const Cell from = m_order[index];
            unreached.erase(from);
            if (!m_cells.contains(from))
                continue;
            for (Cell to : m_joined[from] & unreached) {
                const HouseSet shared = commonHouses({from, to});
                const bool firstWillDo = board.placesFor(digit, shared.first()).size() == 2;
                links.push_back({{{from}, digit},
                                 {{to}, digit},
                                 strong,
                                 firstWillDo ? shared.first() : shared.last()});
            }
        }
        return links;
    }

private:
    CellSet m_cells;
    CellSet m_even;
    Table<Cell, CellSet> m_joined;
    std::array<Cell, Cell::count> m_order;
    int m_size = 0;
};

/// One digit makes it simple colouring, and two a remote pair.
Step colouringStep(const Board& board, const ColourTree& tree, DigitSet digits, CellSet victims)
{
    return {.technique = digits.hasOne() ? Technique::SimpleColouring : Technique::RemotePair,
            .difficulty = colouringDifficulty,
            .removed = candidatesIn(board, victims, digits),
            .marks = {{Role::Base, {}, tree.even(), digits}, {Role::Cover, {}, tree.odd(), digits}},
            .links = tree.links(digits.first(), digits.hasOne(), board)};
}

Search addColouring(const Board& board, ColourTree tree, DigitSet digits, StepSink& found)
{
    CellSet victims = digits.hasOne() ? tree.clashingColour() : CellSet();
    if (victims.empty()) {
        victims = tree.trapped(placesForAny(board, digits) - tree.cells());
        if (victims.empty())
            return Search::Continue;
        tree.trimFor(victims);
    }
    if (tree.cells().size() < fewestColouredCells)
        return Search::Continue;
    return found.add(colouringStep(board, tree, digits, victims));
}

Search addColourings(const Board& board, CellSet cells, const Opposites& opposites, DigitSet digits,
                     StepSink& found)
{
    while (cells.size() >= fewestColouredCells) {
        const ColourTree tree(cells.first(), opposites);
        cells -= tree.cells();
        if (addColouring(board, tree, digits, found) == Search::Stop)
            return Search::Stop;
    }
    return Search::Continue;
}

} // namespace

ColouredCluster colouringFrom(Cell root, CellSet cells, DigitSet digits, const Board& board)
{
    Opposites opposites;
    for (Cell cell : cells)
        for (House house : housesOf(cell))
            if (digits.hasSeveral() || board.placesFor(digits.first(), house).size() == 2)
                opposites[cell] |= (cells & cellsOf(house)) - cell;
    const ColourTree tree(root, opposites);
    const CellSet trapped = tree.trapped(placesForAny(board, digits) - tree.cells());
    return {tree.cells(),
            {colouringStep(board, tree, digits, tree.clashingColour()),
             colouringStep(board, tree, digits, trapped)}};
}

void findSimpleColouring(const Board& board, StepSink& found)
{
    for (Digit digit : found.digitsToSearch()) {
        Opposites opposites;
        CellSet linked;
        for (House house : HouseSet::all()) {
            const CellSet places = board.placesFor(digit, house);
            if (!places.hasTwo())
                continue;
            linked |= places;
            for (Cell cell : places)
                opposites[cell] |= places - cell;
        }
        if (addColourings(board, linked, opposites, {digit}, found) == Search::Stop)
            return;
    }
}

void findRemotePairs(const Board& board, StepSink& found)
{
    Opposites opposites;
    for (CellSet rest = bivalueCells(board); !rest.empty();) {
        const DigitSet pair = board.candidates(rest.first());
        const CellSet alike = rest & board.placesFor(pair.first()) & board.placesFor(pair.last());
        rest -= alike;
        for (Cell cell : alike)
            opposites[cell] = alike & peersOf(cell);
        if (addColourings(board, alike, opposites, pair, found) == Search::Stop)
            return;
    }
}

} // namespace crosshatch::internal
