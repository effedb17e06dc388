// Included once for each instruction set: see dispatch.cpp.
#if defined(CROSSHATCH_LANES_GUESS) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSHATCH_LANES_GUESS
#undef CROSSHATCH_LANES_GUESS
#else
#define CROSSHATCH_LANES_GUESS
#endif

#include "core/board/geometry.h"
#include "core/exact/lanes/board-inl.h"

HWY_BEFORE_NAMESPACE();
namespace crosshatch::internal::HWY_NAMESPACE {

inline constexpr int cellBits = 7;
inline constexpr int cellMask = (1 << cellBits) - 1;

/// For each lane, a key whose low bits are the best cell with two candidates, or zero if there is
/// none. A guess goes furthest where it meets open cells, and above all other pairs, so each cell
/// scores 1 for an open cell and 2 for a pair in each of its houses.
HWY_NOINLINE inline Words rankPairs(const LaneCells& cells)
{
    const Words one = everyLane(1);
    std::array<Words, Cell::count> isPair;
    std::array<Words, 9> rows{};
    std::array<Words, 9> columns{};
    std::array<Words, 9> boxes{};
    CROSSHATCH_UNROLL
    for (int triad = 0; triad < 27; ++triad) {
        Words score = everyLane(0);
        CROSSHATCH_UNROLL
        for (int cell = 3 * triad; cell < 3 * triad + 3; ++cell) {
            const Words rest = withoutLowestBit(cells[cell]);
            const Words isOpen = hn::Min(rest, one);
            isPair[cell] = hn::SaturatedSub(isOpen, withoutLowestBit(rest));
            score += isOpen + isPair[cell];
            columns[cell % 9] += isOpen + isPair[cell];
        }
        rows[triad / 3] += score;
        boxes[triad / 9 * 3 + triad % 3] += score;
    }
    CROSSHATCH_UNROLL
    for (int i = 0; i < 9; ++i) {
        rows[i] = hn::ShiftLeft<cellBits>(rows[i]) + everyLane(9 * i);
        columns[i] = hn::ShiftLeft<cellBits>(columns[i]) + everyLane(i);
        boxes[i] = hn::ShiftLeft<cellBits>(boxes[i]);
    }
    Words best = everyLane(0);
    CROSSHATCH_UNROLL
    for (int index = 0; index < Cell::count; ++index) {
        const Cell cell(index);
        const Words key = rows[cell.row()] + boxes[cell.box()] + columns[cell.column()];
        best = hn::Max(best, key * isPair[index]);
    }
    return best;
}

/// The first open cell with the fewest candidates.
inline int smallestOpenCell(const Node& node)
{
    Words least = everyLane(0xffff);
    for (int cell = 0; cell < Node::size; cell += laneCount) {
        // Decided cells and the padding wrap round to the largest keys.
        const Words excess =
            hn::PopulationCount(hn::Load(wordTag, &node.cells[cell])) - everyLane(2);
        least = hn::Min(least, hn::ShiftLeft<cellBits>(excess) | hn::Iota(wordTag, cell));
    }
    return hn::GetLane(hn::MinOfLanes(wordTag, least)) & cellMask;
}

/// By cell: -1 at each of its peers.
inline constexpr auto peerFlags = [] {
    std::array<std::array<std::int8_t, Node::size>, Cell::count> flags{};
    for (Cell cell : CellSet::all())
        for (Cell peer : peersOf(cell))
            flags[cell.index()][peer.index()] = -1;
    return flags;
}();

/// Gives `assumed` the cell's lowest digit, and takes that digit from the cell in `node`.
HWY_INLINE void splitNode(Node& node, int cell, Node& assumed)
{
    const hn::RebindToSigned<WordTag> signedTag;
    const hn::Rebind<std::int8_t, WordTag> flagTag;
    const int digits = node.cells[cell];
    const int rest = digits & (digits - 1);
    const Words guessed = everyLane(digits ^ rest);
    const Words left = singleBitsOnly(everyLane(rest));
    CROSSHATCH_UNROLL
    for (int i = 0; i < Node::size; i += laneCount) {
        const Words peers =
            hn::BitCast(wordTag, hn::PromoteTo(signedTag, hn::LoadU(flagTag, &peerFlags[cell][i])));
        const Words before = hn::Load(wordTag, &node.cells[i]);
        hn::Store(hn::AndNot(peers & guessed, before), wordTag, &assumed.cells[i]);
        hn::Store(hn::AndNot(peers & left, before), wordTag, &node.cells[i]);
    }
    assumed.cells[cell] = static_cast<DigitSet::Bits>(digits ^ rest);
    node.cells[cell] = static_cast<DigitSet::Bits>(rest);
}

} // namespace crosshatch::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
