#pragma once

#include "core/format/field.h"

namespace crosshatch::internal {

/// An object that describes one cell, as in GNOME Sudoku's saved games:
/// `{"position": [0, 1], "value": 7, "fixed": true, "earmarks": []}`.
class CellObject {
public:
    /// The cell of a member whose key is a place, such as `A1` or `r1c1`. A letter names the row.
    static std::optional<CellObject> named(std::string_view key, const Field& field);

    /// Each takes a member, and ignores one that it does not know.
    void set(std::string_view key, const Field& field);
    void set(std::string_view key, bool value);
    void set(std::string_view key, std::span<const Field> list);

    /// Nothing if the object is no cell.
    std::optional<Field> field() const;
    bool hasValue() const { return m_value.has_value(); }
    bool hasPlace() const { return m_row >= 0 && m_column >= 0; }

    /// The grid of cells that all have a place.
    static Content gridOf(std::span<const CellObject> cells);

private:
    std::optional<Field> m_value;
    DigitSet m_notes;
    bool m_isEntry = false;
    /// Its value is the solution's, and is not shown.
    bool m_isHidden = false;
    bool m_isPoint = false;
    int m_row = -1;
    int m_column = -1;
    bool m_countsFromZero = false;
};

} // namespace crosshatch::internal
