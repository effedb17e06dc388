#pragma once

#include "core/board/grid.h"

#include <compare>

namespace crosshatch::internal {

/// A grid in half the room: byte `i` holds cells `i` and `i + 40`, and the last byte cell 80.
struct PackedGrid {
    std::array<std::uint8_t, 41> bytes{};

    static PackedGrid of(const Grid& grid);
    /// `cells` is 81 characters of `0-9` and `.`.
    static PackedGrid ofSdm(std::string_view cells);

    Grid unpacked() const;
    int clueCount() const;
    /// For bytes that come from a file.
    bool holdsOnlyDigits() const;

    // clang-tidy 14 takes the implied "< 0" for a pointer.
    auto operator<=>(const PackedGrid&) const = default; // NOLINT(modernize-use-nullptr)
};

} // namespace crosshatch::internal
