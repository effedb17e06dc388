// Included once for each instruction set: see dispatch.cpp.
#if defined(CROSSHATCH_LANES_SOLVER) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSHATCH_LANES_SOLVER
#undef CROSSHATCH_LANES_SOLVER
#else
#define CROSSHATCH_LANES_SOLVER
#endif

#include "core/exact/lanes/search-inl.h"

#include <algorithm>

HWY_BEFORE_NAMESPACE();
namespace crosshatch::internal::HWY_NAMESPACE {

/// Sweeps puzzles in groups, straight from their text, and searches those that this leaves open.
class LaneSolver final : public BulkSolver {
public:
    void solve(const BulkTask& task) override
    {
        for (std::size_t first = 0; first < task.puzzles.count; first += idealCount) {
            const BulkTask part = task.part(first, idealCount);
            for (std::size_t group = 0; group < part.puzzles.count; group += laneCount)
                sweepGroup(part, group);
            m_search.run(part, m_board);
        }
    }

private:
    void sweepGroup(const BulkTask& task, std::size_t first)
    {
        const std::size_t count = std::min<std::size_t>(laneCount, task.puzzles.count - first);
        PerLane<const char*> puzzles;
        PerLane<SolutionLine*> lines;
        // Spare lanes repeat the last puzzle.
        for (std::size_t lane = 0; lane < puzzles.size(); ++lane) {
            const std::size_t puzzle = first + std::min(lane, count - 1);
            puzzles[lane] = task.puzzles[puzzle];
            lines[lane] = &task.solutions[puzzle];
        }
        loadPuzzles(puzzles, m_board.cells);
        const SweepResult result = sweepWhileWorthwhile();

        if (result.solved != 0)
            storeSolutions(m_board.cells, lines);
        for (std::size_t lane = 0; lane < count; ++lane)
            task.verdicts[first + lane] =
                (result.solved >> lane & 1) != 0 ? Verdict::Unique : Verdict::None;
        enqueue(firstLanes(count) & ~(result.solved | result.dead), first);
    }

    /// The last few lanes to make progress finish more cheaply in the search, among others.
    SweepResult sweepWhileWorthwhile()
    {
        m_board.restartFromClues();
        int moving = laneCount;
        while (moving > laneCount * 3 / 8)
            moving = countBits(m_board.sweep());
        return m_board.sweepAndJudge();
    }

    void enqueue(LaneSet lanes, std::size_t first)
    {
        if (lanes == 0)
            return;
        PerLane<Node*> nodes;
        nodes.fill(&m_discarded);
        for (; lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            nodes[lane] = &m_search.enqueue(first + lane);
        }
        storeNodes(m_board.cells, nodes);
    }

    LaneBoard m_board;
    LaneSearch m_search;
    Node m_discarded{};
};

} // namespace crosshatch::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
