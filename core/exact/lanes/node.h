#pragma once

#include "core/board/values.h"

namespace crosshatch::internal {

inline constexpr int allDigits = DigitSet::all().bits();

/// One grid's candidates while it is out of the lanes. The padding, to whole vectors, stays zero.
struct alignas(64) Node {
    static constexpr int size = 96;

    std::array<DigitSet::Bits, size> cells;

    /// Whether it is a sparse grid with some house that cannot be completed.
    bool isSparseAndImpossible() const;
};

} // namespace crosshatch::internal
