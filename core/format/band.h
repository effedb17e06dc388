#pragma once

#include "core/format/field.h"
#include "core/format/placing.h"

namespace crosshatch::internal {

/// What speaks against a placing. A sound puzzle costs nothing.
struct PlacingCost {
    /// A row with cells is left out as a title.
    static constexpr int title = 1;
    /// A word or two stand in a grid that is otherwise solvable.
    static constexpr int typo = 1;
    /// A grid has no solution, or several.
    static constexpr int unsound = 2;
    /// The rows are of the wrong length, or full of words.
    static constexpr int unreadable = 100;
    /// A grid has too few digits for a puzzle: more likely they have spilt from its neighbour.
    static constexpr int sparse = 999;
    static constexpr int damage = 1000;
};

/// Nine rows of a table, in which one or more grids stand side by side.
class Band {
public:
    Band(std::span<const GridRow> table, const Stretch& rows);

    int cost() const;
    /// Left to right, without spans. Never empty.
    std::vector<Record> records() const;

private:
    const Field* fieldAt(int row, int column) const;
    GridFields fieldsIn(const Stretch& columns) const;
    bool holdsCells(int column) const;
    bool numbersRows(int column) const;
    const GridRow* rowOfOddLength() const;
    int usualLength() const;
    void addStretches(int begin, std::vector<Stretch>& all) const;
    void addGrid(Stretch columns, std::vector<Stretch>& all) const;
    ParseError lengthError() const;

    /// Null beyond the table's last row.
    std::array<const GridRow*, 9> m_rows{};
    int m_width = 0;
    /// For each column, whether it must lie in a grid.
    std::vector<bool> m_isNeeded;
    std::optional<Placing> m_placing;
};

/// More likely a title than a mistyped cell.
bool isLongWord(const Field& field);

Record faultyRows(const ParseError& error);

} // namespace crosshatch::internal
