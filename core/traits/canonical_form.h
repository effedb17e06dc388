#pragma once

#include "core/board/grid.h"

namespace crosshatch::internal {

/// The one grid that stands for all that `grid` becomes by relabelling digits, transposing, and
/// permuting bands, stacks, and the rows and columns within them. Any grid will do, be it empty,
/// full or full of clashes. The form is internal: nothing may store it.
Grid canonicalForm(const Grid& grid);

} // namespace crosshatch::internal
