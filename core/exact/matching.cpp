#include "core/exact/matching.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Bipartite matching by augmenting paths.
class DigitMatching {
public:
    bool add(DigitSet cell)
    {
        m_tried = {};
        return assign(cell);
    }

private:
    bool assign(DigitSet cell)
    {
        if (const DigitSet free = cell - m_taken; !free.empty()) {
            m_taken.insert(free.first());
            m_holder[free.first()] = cell;
            return true;
        }
        const DigitSet contested = cell - m_tried;
        m_tried |= contested;
        for (Digit digit : contested) {
            if (assign(m_holder[digit])) {
                m_holder[digit] = cell;
                return true;
            }
        }
        return false;
    }

    /// The candidates of the cell that has each taken digit.
    Table<Digit, DigitSet> m_holder;
    DigitSet m_taken;
    DigitSet m_tried;
};

} // namespace

bool canTakeDistinctDigits(CellSet cells, const Table<Cell, DigitSet>& candidates)
{
    DigitMatching matching;
    return std::ranges::all_of(cells, [&](Cell cell) { return matching.add(candidates[cell]); });
}

} // namespace crosshatch::internal
