#include "ui/model/collection/packed_grid.h"

#include <algorithm>
#include <cstring>

namespace crosshatch::internal {
namespace {

constexpr int packedHalf = 40;
constexpr std::uint64_t oneInEachByte = 0x0101010101010101;

std::uint64_t wordAt(const void* bytes)
{
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// The values of up to eight cell characters. Bit 4 is set in a digit and clear in a dot.
constexpr std::uint64_t cellValues(std::uint64_t characters)
{
    return characters & ((characters >> 4 & oneInEachByte) * 0x0f);
}

} // namespace

PackedGrid PackedGrid::of(const Grid& grid)
{
    PackedGrid packed;
    for (int index = 0; index < packedHalf; ++index)
        packed.bytes[index] = static_cast<std::uint8_t>(
            grid.value(Cell(index)) | grid.value(Cell(index + packedHalf)) << 4);
    packed.bytes.back() = static_cast<std::uint8_t>(grid.value(Cell(Cell::count - 1)));
    return packed;
}

PackedGrid PackedGrid::ofSdm(std::string_view cells)
{
    assert(cells.size() == Cell::count);
    PackedGrid packed;
    for (int index = 0; index < packedHalf; index += 8) {
        const std::uint64_t word =
            cellValues(wordAt(&cells[index])) | cellValues(wordAt(&cells[index + packedHalf])) << 4;
        std::memcpy(&packed.bytes[index], &word, sizeof word);
    }
    packed.bytes.back() = static_cast<std::uint8_t>(cellValues(cells.back()));
    return packed;
}

Grid PackedGrid::unpacked() const
{
    Grid grid;
    for (int index = 0; index < packedHalf; ++index) {
        grid.setValue(Cell(index), bytes[index] & 0x0f);
        grid.setValue(Cell(index + packedHalf), bytes[index] >> 4);
    }
    grid.setValue(Cell(Cell::count - 1), bytes.back());
    return grid;
}

int PackedGrid::clueCount() const
{
    int count = bytes.back() != 0 ? 1 : 0;
    for (int index = 0; index < packedHalf; index += 8) {
        const std::uint64_t word = wordAt(&bytes[index]);
        count += countBits((word | word >> 1 | word >> 2 | word >> 3) & (oneInEachByte * 0x11));
    }
    return count;
}

bool PackedGrid::holdsOnlyDigits() const
{
    return bytes.back() <= 9 && std::ranges::all_of(bytes, [](std::uint8_t pair) {
               return (pair & 0x0f) <= 9 && pair >> 4 <= 9;
           });
}

} // namespace crosshatch::internal
