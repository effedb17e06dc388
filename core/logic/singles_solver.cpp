#include "core/logic/singles_solver.h"

#include "core/board/geometry.h"

namespace crosshatch::internal {
namespace {

/// The digits that each house holds. Candidates are worked out from them when asked for, so every
/// digit placed is legal, and a full grid is a solution.
class SinglesFiller {
public:
    DigitSet candidates(Cell cell) const
    {
        DigitSet digits = DigitSet::all();
        for (House house : housesOf(cell))
            digits -= m_held[house];
        return digits;
    }

    void place(Cell cell, Digit digit)
    {
        for (House house : housesOf(cell))
            m_held[house].insert(digit);
        m_open.erase(cell);
        m_grid.set(cell, digit);
    }

    /// Both say whether they have placed any.
    bool placeNakedSingles()
    {
        const CellSet open = m_open;
        for (Cell cell : open)
            if (const DigitSet digits = candidates(cell); digits.hasOne())
                place(cell, digits.first());
        return m_open != open;
    }

    bool placeHiddenSingles()
    {
        const CellSet open = m_open;
        Table<House, DigitSet> once;
        Table<House, DigitSet> twice;
        for (Cell cell : open) {
            const DigitSet digits = candidates(cell);
            for (House house : housesOf(cell)) {
                twice[house] |= once[house] & digits;
                once[house] |= digits;
            }
        }
        for (Cell cell : open) {
            DigitSet alone;
            for (House house : housesOf(cell))
                alone |= once[house] - twice[house];
            if (const DigitSet digits = candidates(cell) & alone; !digits.empty())
                place(cell, digits.first());
        }
        return m_open != open;
    }

    std::optional<Grid> solution() const
    {
        return m_open.empty() ? std::optional(m_grid) : std::nullopt;
    }

private:
    Table<House, DigitSet> m_held;
    CellSet m_open = CellSet::all();
    Grid m_grid;
};

} // namespace

std::optional<Grid> finishBySingles(const Grid& puzzle)
{
    SinglesFiller filler;
    for (Cell cell : puzzle.filledCells()) {
        if (!filler.candidates(cell).contains(*puzzle[cell]))
            return std::nullopt;
        filler.place(cell, *puzzle[cell]);
    }
    while (filler.placeNakedSingles() || filler.placeHiddenSingles()) {
    }
    return filler.solution();
}

} // namespace crosshatch::internal
