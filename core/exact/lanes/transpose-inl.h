// Included once for each instruction set: see dispatch.cpp.
#if defined(CROSSHATCH_LANES_TRANSPOSE) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSHATCH_LANES_TRANSPOSE
#undef CROSSHATCH_LANES_TRANSPOSE
#else
#define CROSSHATCH_LANES_TRANSPOSE
#endif

#include "core/exact/lanes/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace crosshatch::internal::HWY_NAMESPACE {

// Memory holds each puzzle's words side by side, and vectors hold one word of every puzzle. Moving
// between the two takes an 8 x 8 transposition within each 128-bit block of eight vectors.

inline constexpr int tileWords = 8;
inline constexpr int tileBytes = 16;
using Tile = std::array<Words, tileWords>;

template <typename Unit>
HWY_INLINE Tile interleaveHalves(const Tile& tile)
{
    const hn::Repartition<Unit, WordTag> unitTag;
    constexpr int distance = sizeof(Unit) / 2;
    Tile result;
    CROSSHATCH_UNROLL
    for (int pair = 0; pair < tileWords / 2; ++pair) {
        const int first = pair / distance * 2 * distance + pair % distance;
        const auto a = hn::BitCast(unitTag, tile[first]);
        const auto b = hn::BitCast(unitTag, tile[first + distance]);
        result[2 * pair] = hn::BitCast(wordTag, hn::InterleaveLower(unitTag, a, b));
        result[2 * pair + 1] = hn::BitCast(wordTag, hn::InterleaveUpper(unitTag, a, b));
    }
    return result;
}

HWY_INLINE Tile transposed(const Tile& tile)
{
    return interleaveHalves<std::uint64_t>(
        interleaveHalves<std::uint32_t>(interleaveHalves<std::uint16_t>(tile)));
}

/// Fills each block of a vector from every eighth of `rows`.
template <typename ByteTag, typename Row>
HWY_INLINE hn::Vec<ByteTag> loadBlocks(ByteTag tag, Row* const* rows, int offset)
{
    constexpr std::size_t size = hn::MaxLanes(ByteTag());
    if constexpr (size == tileBytes) {
        return hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(*rows) + offset);
    } else {
        const hn::Half<ByteTag> half;
        return hn::Combine(tag, loadBlocks(half, rows + size / 4, offset),
                           loadBlocks(half, rows, offset));
    }
}

template <typename ByteTag, typename Row>
HWY_INLINE void storeBlocks(hn::Vec<ByteTag> blocks, ByteTag tag, Row* const* rows, int offset)
{
    constexpr std::size_t size = hn::MaxLanes(ByteTag());
    if constexpr (size == tileBytes) {
        hn::StoreU(blocks, tag, reinterpret_cast<std::uint8_t*>(*rows) + offset);
    } else {
        const hn::Half<ByteTag> half;
        storeBlocks(hn::LowerHalf(half, blocks), half, rows, offset);
        storeBlocks(hn::UpperHalf(half, blocks), half, rows + size / 4, offset);
    }
}

/// The eight words that lie `offset` bytes into each lane's row.
template <typename Row>
HWY_INLINE Tile loadTile(const PerLane<Row*>& rows, int offset)
{
    const hn::Repartition<std::uint8_t, WordTag> byteTag;
    Tile tile;
    CROSSHATCH_UNROLL
    for (int i = 0; i < tileWords; ++i)
        tile[i] = hn::BitCast(wordTag, loadBlocks(byteTag, &rows[i], offset));
    return transposed(tile);
}

template <typename Row>
HWY_INLINE void storeTile(const Tile& words, const PerLane<Row*>& rows, int offset)
{
    const hn::Repartition<std::uint8_t, WordTag> byteTag;
    const Tile tile = transposed(words);
    CROSSHATCH_UNROLL
    for (int i = 0; i < tileWords; ++i)
        storeBlocks(hn::BitCast(byteTag, tile[i]), byteTag, &rows[i], offset);
}

} // namespace crosshatch::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
