#include "core/exact/lanes/node.h"

#include "core/board/geometry.h"
#include "core/exact/matching.h"

#include <algorithm>

namespace crosshatch::internal {

bool Node::isSparseAndImpossible() const
{
    Table<Cell, DigitSet> candidates;
    CellSet open;
    for (Cell cell : CellSet::all()) {
        candidates[cell] = DigitSet::fromBits(cells[cell.index()]);
        if (candidates[cell].hasSeveral())
            open.insert(cell);
    }
    return open.size() >= sparseOpenCells
           && !std::ranges::all_of(HouseSet::all(), [&](House house) {
                  return canTakeDistinctDigits(cellsOf(house) & open, candidates);
              });
}

} // namespace crosshatch::internal
