// Included once for each instruction set: see dispatch.cpp.
#if defined(CROSSHATCH_LANES_VECTORS) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSHATCH_LANES_VECTORS
#undef CROSSHATCH_LANES_VECTORS
#else
#define CROSSHATCH_LANES_VECTORS
#endif

#include <array>
#include <cstdint>

#include <hwy/highway.h>

// Unrolling turns arrays of vectors into registers, and indices into constants. Under a sanitiser
// it would only multiply the checks, and the time to compile them.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define CROSSHATCH_UNROLL
#else
#define CROSSHATCH_UNROLL _Pragma("GCC unroll 81")
#endif

HWY_BEFORE_NAMESPACE();
namespace crosshatch::internal::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Sixteen bits for each puzzle, most often a set of digits.
using WordTag = hn::ScalableTag<std::uint16_t>;
using Words = hn::Vec<WordTag>;
inline constexpr WordTag wordTag;
inline constexpr int laneCount = hn::MaxLanes(wordTag);

/// One bit a lane.
using LaneSet = std::uint32_t;
static_assert(laneCount <= 32);

template <typename T>
using PerLane = std::array<T, laneCount>;

constexpr LaneSet firstLanes(std::size_t count)
{
    return static_cast<LaneSet>((std::uint64_t{1} << count) - 1);
}

HWY_INLINE Words everyLane(int value)
{
    return hn::Set(wordTag, static_cast<std::uint16_t>(value));
}

HWY_INLINE LaneSet lanesWhere(hn::Mask<WordTag> mask)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(wordTag, mask, bytes.data());
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | LaneSet{bytes[3]} << 24;
}

/// Replaces each byte, which must be below 16, by its entry in `table`.
HWY_INLINE Words lookUpBytes(const std::array<std::uint8_t, 16>& table, Words indices)
{
    const hn::Repartition<std::uint8_t, WordTag> byteTag;
    return hn::BitCast(wordTag, hn::TableLookupBytes(hn::LoadDup128(byteTag, table.data()),
                                                     hn::BitCast(byteTag, indices)));
}

HWY_INLINE Words withoutLowestBit(Words bits)
{
    return bits & (bits - everyLane(1));
}

/// Keeps the lanes that have one bit, and clears the rest.
HWY_INLINE Words singleBitsOnly(Words bits)
{
    // With b the lowest bit, this is 2b - bits, which is negative if there is any higher one.
    const Words less = bits - everyLane(1);
    return hn::SaturatedSub(bits ^ less, less);
}

} // namespace crosshatch::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
