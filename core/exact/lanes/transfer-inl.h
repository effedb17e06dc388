// Included once for each instruction set: see dispatch.cpp.
#if defined(CROSSHATCH_LANES_TRANSFER) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSHATCH_LANES_TRANSFER
#undef CROSSHATCH_LANES_TRANSFER
#else
#define CROSSHATCH_LANES_TRANSFER
#endif

#include "core/exact/bulk_solver.h"
#include "core/exact/lanes/board-inl.h"
#include "core/exact/lanes/transpose-inl.h"

#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace crosshatch::internal::HWY_NAMESPACE {

// Moves grids between the lanes and memory. Text is transposed two cells to a word.

using ByteTable = std::array<std::uint8_t, 16>;

/// Sets two cells from the two bytes of each word.
HWY_INLINE void decodePair(Words text, Words& first, Words& second)
{
    alignas(16) static constexpr ByteTable oneToEight{255, 1, 2,   4,   8,   16,  32,  64,
                                                      128, 0, 255, 255, 255, 255, 255, 255};
    alignas(16) static constexpr ByteTable nine{1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1};
    const Words values = text & everyLane(0x0f0f);
    const Words low = lookUpBytes(oneToEight, values);
    const Words high = lookUpBytes(nine, values);
    first = hn::OrAnd(hn::ShiftLeft<8>(high), low, everyLane(0x00ff));
    second = hn::OrAnd(hn::ShiftRight<8>(low), high, everyLane(0xff00));
}

/// Turns each byte, the low half of a decided cell, into its digit's character.
HWY_INLINE Words encodeBytes(Words bytes)
{
    // A 9 has no bit in the low half; 5 to 8 are counted back from it.
    alignas(16) static constexpr ByteTable byLowBits{'9', '1', '2', 0, '3', 0, 0, 0, '4'};
    alignas(16) static constexpr ByteTable lessByHighBits{0, 4, 3, 0, 2, 0, 0, 0, 1};
    const Words nibbles = everyLane(0x0f0f);
    return lookUpBytes(byLowBits, bytes & nibbles)
           - lookUpBytes(lessByHighBits, hn::ShiftRight<4>(bytes) & nibbles);
}

HWY_INLINE Words encodePair(Words first, Words second)
{
    return encodeBytes(hn::OrAnd(hn::ShiftLeft<8>(second), first, everyLane(0x00ff)));
}

inline constexpr int lastCell = Cell::count - 1;

inline void loadPuzzles(const PerLane<const char*>& puzzles, LaneCells& cells)
{
    for (int cell = 0; cell < lastCell; cell += tileBytes) {
        const Tile text = loadTile(puzzles, cell);
        CROSSHATCH_UNROLL
        for (int i = 0; i < tileWords; ++i)
            decodePair(text[i], cells[cell + 2 * i], cells[cell + 2 * i + 1]);
    }
    // The last tile overlaps the one before, so as not to read past the puzzle.
    const Words lastPair = loadTile(puzzles, Cell::count - tileBytes).back();
    decodePair(lastPair, cells[lastCell - 1], cells[lastCell]);
}

inline void storeSolutions(const LaneCells& cells, const PerLane<SolutionLine*>& lines)
{
    Tile text;
    for (int cell = 0; cell < lastCell; cell += tileBytes) {
        CROSSHATCH_UNROLL
        for (int i = 0; i < tileWords; ++i)
            text[i] = encodePair(cells[cell + 2 * i], cells[cell + 2 * i + 1]);
        storeTile(text, lines, cell);
    }
    // The last tile overlaps the one before, so as not to write past the line.
    CROSSHATCH_UNROLL
    for (int i = 0; i + 1 < tileWords; ++i)
        text[i] = text[i + 1];
    text.back() = hn::OrAnd(everyLane('\n' << 8), encodeBytes(cells[lastCell]), everyLane(0x00ff));
    storeTile(text, lines, sizeof(SolutionLine) - tileBytes);
}

inline void storeSolution(const Node& node, SolutionLine& line)
{
    const hn::Rebind<std::uint8_t, WordTag> narrowTag;
    std::array<std::uint8_t, Node::size> text;
    for (int cell = 0; cell < Node::size; cell += laneCount) {
        const Words digits = encodeBytes(hn::Load(wordTag, &node.cells[cell]));
        hn::StoreU(hn::TruncateTo(narrowTag, digits), narrowTag, &text[cell]);
    }
    std::memcpy(line.data(), text.data(), Cell::count);
    line.back() = '\n';
}

HWY_NOINLINE inline void loadNodes(const PerLane<Node*>& nodes, LaneCells& cells)
{
    for (int cell = 0; cell < Cell::count; cell += tileWords) {
        const Tile tile = loadTile(nodes, 2 * cell);
        CROSSHATCH_UNROLL
        for (int i = 0; i < tileWords; ++i)
            cells[cell + i] = tile[i];
    }
}

HWY_NOINLINE inline void storeNodes(const LaneCells& cells, const PerLane<Node*>& nodes)
{
    for (int cell = 0; cell < Cell::count; cell += tileWords) {
        Tile tile;
        CROSSHATCH_UNROLL
        for (int i = 0; i < tileWords; ++i)
            tile[i] = cells[cell + i];
        storeTile(tile, nodes, 2 * cell);
    }
}

} // namespace crosshatch::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
