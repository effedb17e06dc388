// Included once for each instruction set: see dispatch.cpp.
#if defined(CROSSHATCH_LANES_SEARCH) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSHATCH_LANES_SEARCH
#undef CROSSHATCH_LANES_SEARCH
#else
#define CROSSHATCH_LANES_SEARCH
#endif

#include "core/exact/lanes/guess-inl.h"
#include "core/exact/lanes/transfer-inl.h"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace crosshatch::internal::HWY_NAMESPACE {

/// Runs a depth-first search in each lane. A round sweeps the top node of every lane's stack, and
/// then each lane guesses, backtracks or carries on.
class LaneSearch {
public:
    /// Returns the node that the caller is to fill with the puzzle's candidates before run().
    Node& enqueue(std::size_t puzzle)
    {
        m_queue[m_queued] = {puzzle, &m_roots[m_queued]};
        return m_roots[m_queued++];
    }

    /// Answers the queued puzzles of `task`, whose verdicts must start as None.
    void run(const BulkTask& task, LaneBoard& board)
    {
        for (int lane = 0; lane < laneCount; ++lane)
            m_top[lane] = m_stacks[lane].data();
        for (fillIdleLanes(); m_busy != 0; fillIdleLanes()) {
            loadNodes(m_top, board.cells);
            board.restart();
            board.sweep();
            const SweepResult result = board.sweepAndJudge();
            storeNodes(board.cells, m_top);

            guess(result.settled & ~(result.dead | result.solved) & m_busy, board.cells);
            recordSolutions(result.solved, task);
            recordDeadEnds(result.dead, task);
            backtrack((result.dead | result.solved) & m_busy);
        }
        m_queued = m_started = 0;
    }

private:
    struct Search {
        std::size_t puzzle = 0;
        const Node* root = nullptr;
        int deadEnds = 0;
    };

    /// By now it is worth looking for a contradiction that sweeps cannot see.
    static constexpr int deadEndsBeforeMatching = 48;
    /// The single-puzzle solver is slower on proper puzzles, but never gets lost in a search.
    static constexpr int deadEndsBeforeHandOver = 1500;

    void start(int lane, Search& search, const Node& node)
    {
        m_top[lane] = m_bottom[lane] = m_stacks[lane].data();
        *m_top[lane] = node;
        m_search[lane] = &search;
        m_busy |= 1U << lane;
    }

    void fillIdleLanes()
    {
        LaneSet idle = firstLanes(laneCount) & ~m_busy;
        for (; idle != 0 && m_started < m_queued; idle &= idle - 1, ++m_started)
            start(std::countr_zero(idle), m_queue[m_started], *m_queue[m_started].root);
        // With the queue empty, they take over other lanes' oldest nodes, which hold the most work.
        for (LaneSet busy = m_busy; idle != 0 && busy != 0; busy &= busy - 1) {
            if (const int lane = std::countr_zero(busy); m_bottom[lane] != m_top[lane]) {
                start(std::countr_zero(idle), *m_search[lane], *m_bottom[lane]++);
                idle &= idle - 1;
            }
        }
    }

    void guess(LaneSet lanes, const LaneCells& cells)
    {
        if (lanes == 0)
            return;
        PerLane<std::uint16_t> keys;
        hn::StoreU(rankPairs(cells), wordTag, keys.data());
        for (; lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            Node& node = *m_top[lane]++;
            const int cell = keys[lane] != 0 ? keys[lane] & cellMask : smallestOpenCell(node);
            splitNode(node, cell, *m_top[lane]);
        }
    }

    void recordSolutions(LaneSet lanes, const BulkTask& task)
    {
        for (; (lanes &= m_busy) != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            const std::size_t puzzle = m_search[lane]->puzzle;
            if (task.verdicts[puzzle] == Verdict::None) {
                task.verdicts[puzzle] = Verdict::Unique;
                storeSolution(*m_top[lane], task.solutions[puzzle]);
            } else {
                task.verdicts[puzzle] = Verdict::Multiple;
                abandon(*m_search[lane]);
            }
        }
    }

    void recordDeadEnds(LaneSet lanes, const BulkTask& task)
    {
        for (; (lanes &= m_busy) != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            Search& search = *m_search[lane];
            ++search.deadEnds;
            if (search.deadEnds == deadEndsBeforeMatching && search.root->isSparseAndImpossible()) {
                abandon(search);
            } else if (search.deadEnds == deadEndsBeforeHandOver) {
                task.solveAlone(search.puzzle);
                abandon(search);
            }
        }
    }

    void backtrack(LaneSet lanes)
    {
        for (; lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            const bool exhausted = m_top[lane] == m_bottom[lane];
            m_busy &= ~(LaneSet{exhausted} << lane);
            m_top[lane] -= exhausted ? 0 : 1;
        }
    }

    void abandon(const Search& search)
    {
        for (int lane = 0; lane < laneCount; ++lane)
            m_busy &= ~(LaneSet{m_search[lane] == &search} << lane);
    }

    std::array<Node, BulkSolver::idealCount> m_roots{};
    /// Each level decides one more cell. The odd length spreads the stacks over the cache's sets.
    PerLane<std::array<Node, Cell::count + 2>> m_stacks{};
    std::array<Search, BulkSolver::idealCount> m_queue{};
    std::size_t m_queued = 0;
    std::size_t m_started = 0;

    PerLane<Node*> m_top{};
    PerLane<Node*> m_bottom{};
    PerLane<Search*> m_search{};
    LaneSet m_busy = 0;
};

} // namespace crosshatch::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
