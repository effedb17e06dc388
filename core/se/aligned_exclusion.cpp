#include "core/board/lone_places.h"
#include "core/se/se_finders.h"
#include "core/techniques/pattern.h"

namespace crosshatch::internal {
namespace {

constexpr Difficulty alignedPairDifficulty = 62;
constexpr Difficulty alignedTripleDifficulty = 75;

/// Finds the digits of two or three cells that are in no possible combination.
class AlignedCells {
public:
    /// The `watchers` see all of the cells.
    AlignedCells(const Board& board, std::span<const Cell> cells, CellSet watchers)
        : m_board(board)
        , m_cells(cells)
    {
        DigitSet digits;
        for (Cell cell : cells)
            digits |= board.candidates(cell);
        for (Cell watcher : watchers)
            if (digits.contains(board.candidates(watcher)))
                m_watchers[m_watcherCount++] = board.candidates(watcher);
    }

    void exclude(CandidateSet& victims) &&
    {
        // What a single watcher shows is a subset or a wing.
        if (m_watcherCount < 2)
            return;
        Digits open;
        for (std::size_t index = 0; index < m_cells.size(); ++index)
            open[index] = m_board.candidates(m_cells[index]);
        m_unused = open;
        combine(0, open, {});
        for (std::size_t index = 0; index < m_cells.size(); ++index)
            victims.insert({m_cells[index]}, m_unused[index]);
    }

private:
    using Digits = std::array<DigitSet, 3>;

    /// Whether the cells from `index` on can be filled, after the earlier ones took `taken`.
    bool combine(std::size_t index, const Digits& open, DigitSet taken)
    {
        DigitSet usable = open[index];
        for (DigitSet watcher : std::span(m_watchers).first(m_watcherCount))
            if (const DigitSet left = watcher - taken; left.hasOne())
                usable -= left;
        if (index + 1 < m_cells.size())
            for (Digit digit : DigitSet(usable)) {
                Digits rest = open;
                for (std::size_t later = index + 1; later < m_cells.size(); ++later)
                    if (peersOf(m_cells[index]).contains(m_cells[later]))
                        rest[later].erase(digit);
                if (!combine(index + 1, rest, taken | digit))
                    usable.erase(digit);
            }
        m_unused[index] -= usable;
        return !usable.empty();
    }

    const Board& m_board;
    std::span<const Cell> m_cells;
    /// Two cells have at most 13 peers in common.
    std::array<DigitSet, 13> m_watchers;
    std::size_t m_watcherCount = 0;
    Digits m_unused;
};

/// Calls `visit(first, second, later, watchers)` for each pair of open cells that several of
/// `small` see. `later` are the open cells after both.
template <typename Visit>
void forEachWatchedPair(const Board& board, CellSet small, const Visit& visit)
{
    CellSet rest = board.openCells();
    for (Cell first : board.openCells()) {
        rest.erase(first);
        CellSet later = rest;
        for (Cell second : rest) {
            later.erase(second);
            if (const CellSet watchers = small & peersOf(first) & peersOf(second);
                watchers.hasSeveral())
                visit(first, second, later, watchers);
        }
    }
}

} // namespace

void findAlignedPairs(const Board& board, EasiestRemovals& found)
{
    CandidateSet victims;
    forEachWatchedPair(
        board, bivalueCells(board), [&](Cell first, Cell second, CellSet, CellSet watchers) {
            AlignedCells(board, std::array{first, second}, watchers).exclude(victims);
        });
    found.add(alignedPairDifficulty, victims);
}

void findAlignedTriples(const Board& board, EasiestRemovals& found)
{
    CellSet small;
    for (Cell cell : board.openCells())
        if (board.candidates(cell).size() <= 3)
            small.insert(cell);
    // SE asks that one of the three be small and see another.
    const auto leads = [small](Cell one, Cell other, Cell third) {
        return small.contains(one) && (peersOf(other) | peersOf(third)).contains(one);
    };
    CandidateSet victims;
    forEachWatchedPair(board, small, [&](Cell first, Cell second, CellSet later, CellSet watchers) {
        Tally<CellSet> seen;
        for (Cell watcher : watchers)
            seen = seen + Tally<CellSet>{peersOf(watcher)};
        for (Cell third : later& seen.twice)
            if (leads(first, second, third) || leads(second, first, third)
                || leads(third, first, second))
                AlignedCells(board, std::array{first, second, third}, watchers & peersOf(third))
                    .exclude(victims);
    });
    found.add(alignedTripleDifficulty, victims);
}

} // namespace crosshatch::internal
