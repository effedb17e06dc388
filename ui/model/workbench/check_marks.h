#pragma once

#include "core/board/geometry.h"

namespace crosshatch::internal {

/// The cells that the user should compare with the picture that a puzzle was read from.
struct CheckMarks {
    CellSet doubtful;
    /// The rules of Sudoku overruled what these looked most like.
    CellSet corrected;

    CellSet all() const { return doubtful | corrected; }
    bool operator==(const CheckMarks&) const = default;
};

} // namespace crosshatch::internal
