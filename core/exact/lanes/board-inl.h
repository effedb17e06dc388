// Included once for each instruction set: see dispatch.cpp.
#if defined(CROSSHATCH_LANES_BOARD) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSHATCH_LANES_BOARD
#undef CROSSHATCH_LANES_BOARD
#else
#define CROSSHATCH_LANES_BOARD
#endif

#include "core/exact/lanes/node.h"
#include "core/exact/lanes/vectors-inl.h"

#include <atomic>

HWY_BEFORE_NAMESPACE();
namespace crosshatch::internal::HWY_NAMESPACE {

/// The candidates of each cell, in every lane. The padding completes the last tile.
using LaneCells = std::array<Words, 88>;

/// What a sweep found. A lane may be in `settled` as well as in one of the others.
struct SweepResult {
    LaneSet dead = 0;
    LaneSet solved = 0;
    /// No cell was decided that the sweep before had not decided.
    LaneSet settled = 0;
};

/// Draws singles and locked candidates in every lane at once, without a branch.
///
/// A triad is the three cells that a box shares with a row or column. Boxes learn about each other
/// only through their triads' candidates, so one box's work fits in registers.
class LaneBoard {
public:
    LaneCells cells{};

    /// Must follow any change to `cells` from outside.
    HWY_NOINLINE void restart()
    {
        CROSSHATCH_UNROLL
        for (int box = 0; box < 9; ++box)
            m_triads[box] = triadsOf(loadBox(box));
        m_decided = everyLane(0);
    }

    /// As restart(), for clues that are not yet cleared from their boxes.
    HWY_NOINLINE void restartFromClues()
    {
        CROSSHATCH_UNROLL
        for (int box = 0; box < 9; ++box) {
            Box candidates = loadBox(box);
            applyNakedSingles(candidates);
            storeBox(box, candidates);
        }
        m_decided = everyLane(0);
    }

    /// Returns the lanes that decided further cells, and still have some open.
    HWY_NOINLINE LaneSet sweep()
    {
        Words decided = everyLane(0);
        CROSSHATCH_UNROLL
        for (int box : sweepOrder) {
            Box candidates = loadBox(box);
            decided += narrow(box, candidates);
            finishBox();
        }
        const LaneSet moving =
            lanesWhere(decided != m_decided) & lanesWhere(decided != everyLane(9 * allDigits));
        m_decided = decided;
        return moving;
    }

    /// A sweep that takes a little longer, to learn where each lane stands.
    HWY_NOINLINE SweepResult sweepAndJudge()
    {
        Words decided = everyLane(0);
        Words leastCell = everyLane(allDigits);
        Words inEveryBox = everyLane(allDigits);
        Words triadSum = everyLane(0);
        CROSSHATCH_UNROLL
        for (int box : sweepOrder) {
            Box candidates = loadBox(box);
            decided += narrow(box, candidates);
            CROSSHATCH_UNROLL
            for (Words cell : candidates)
                leastCell = hn::Min(leastCell, cell);
            const auto& [rows, columns] = m_triads[box];
            inEveryBox &= hn::Or3(rows[0], rows[1], rows[2]);
            triadSum += rows[0] + rows[1] + rows[2] + columns[0] + columns[1] + columns[2];
            finishBox();
        }
        SweepResult result;
        result.dead =
            lanesWhere(leastCell == everyLane(0)) | lanesWhere(inEveryBox != everyLane(allDigits));
        // At this least sum each digit has one cell in each box. The last box swept in each band
        // and stack was narrowed to fit the other two, so the rows and columns are right as well.
        result.solved = lanesWhere(triadSum == everyLane(18 * allDigits)) & ~result.dead;
        result.settled = lanesWhere(decided == m_decided);
        m_decided = decided;
        return result;
    }

private:
    using Box = std::array<Words, 9>;
    using Three = std::array<Words, 3>;
    struct Triads {
        Three rows;
        Three columns;
    };

    /// Neighbours in this order seldom share a line, so the processor can overlap their work.
    static constexpr std::array sweepOrder{0, 4, 8, 1, 5, 6, 2, 3, 7};

    /// Stops the compiler from carrying values over to the next box, for which it lacks registers.
    static void finishBox() { std::atomic_signal_fence(std::memory_order_acq_rel); }

    static constexpr int cellIndex(int box, int place)
    {
        return box / 3 * 27 + box % 3 * 3 + place / 3 * 9 + place % 3;
    }

    HWY_INLINE Box loadBox(int box) const
    {
        Box candidates;
        CROSSHATCH_UNROLL
        for (int place = 0; place < 9; ++place)
            candidates[place] = cells[cellIndex(box, place)];
        return candidates;
    }

    HWY_INLINE void storeBox(int box, const Box& candidates)
    {
        CROSSHATCH_UNROLL
        for (int place = 0; place < 9; ++place)
            cells[cellIndex(box, place)] = candidates[place];
        m_triads[box] = triadsOf(candidates);
    }

    static HWY_INLINE Triads triadsOf(const Box& c)
    {
        return {{hn::Or3(c[0], c[1], c[2]), hn::Or3(c[3], c[4], c[5]), hn::Or3(c[6], c[7], c[8])},
                {hn::Or3(c[0], c[3], c[6]), hn::Or3(c[1], c[4], c[7]), hn::Or3(c[2], c[5], c[8])}};
    }

    /// A box may keep a digit in one line only if the boxes `p` and `q` can take the other two.
    /// This one rule clears placed digits from lines, and does pointing and claiming.
    static HWY_INLINE Three allowedBy(const Three& p, const Three& q)
    {
        return {hn::OrAnd(p[1] & q[2], p[2], q[1]), hn::OrAnd(p[2] & q[0], p[0], q[2]),
                hn::OrAnd(p[0] & q[1], p[1], q[0])};
    }

    static HWY_INLINE Words inSeveral(const Three& triads)
    {
        return hn::OrAnd(triads[0] & triads[1], triads[0] | triads[1], triads[2]);
    }

    /// Lines need no such step: allowedBy() turns their hidden singles into those of a box.
    static HWY_INLINE void applyHiddenSingles(Box& candidates)
    {
        const Triads triads = triadsOf(candidates);
        const Words repeated = inSeveral(triads.rows) | inSeveral(triads.columns);
        CROSSHATCH_UNROLL
        for (Words& cell : candidates) {
            const Words hidden = hn::AndNot(repeated, cell);
            cell = hn::IfThenElse(hidden == everyLane(0), cell, hidden);
        }
    }

    /// Returns the digits that have their cell.
    static HWY_INLINE Words applyNakedSingles(Box& candidates)
    {
        Box singles;
        CROSSHATCH_UNROLL
        for (int place = 0; place < 9; ++place)
            singles[place] = singleBitsOnly(candidates[place]);
        const Three rows = triadsOf(singles).rows;
        const Words decided = hn::Or3(rows[0], rows[1], rows[2]);
        CROSSHATCH_UNROLL
        for (int place = 0; place < 9; ++place)
            candidates[place] = hn::AndNot(decided, candidates[place]) | singles[place];
        return decided;
    }

    /// Applies every rule to one box and stores it. Returns its decided digits.
    HWY_INLINE Words narrow(int box, Box& candidates)
    {
        const int band = box / 3 * 3;
        const Three rows =
            allowedBy(m_triads[band + (box + 1) % 3].rows, m_triads[band + (box + 2) % 3].rows);
        const Three columns =
            allowedBy(m_triads[(box + 3) % 9].columns, m_triads[(box + 6) % 9].columns);
        CROSSHATCH_UNROLL
        for (int place = 0; place < 9; ++place)
            candidates[place] &= rows[place / 3] & columns[place % 3];
        applyHiddenSingles(candidates);
        const Words decided = applyNakedSingles(candidates);
        storeBox(box, candidates);
        return decided;
    }

    std::array<Triads, 9> m_triads{};
    /// The sum of the boxes' decided digits. It only grows, so it shows any progress.
    Words m_decided{};
};

} // namespace crosshatch::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
