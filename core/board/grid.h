#pragma once

#include "core/board/values.h"

#include <optional>
#include <string>
#include <string_view>

namespace crosshatch::internal {

/// 81 digits or blanks. They may clash: judging them is the solver's job.
class Grid {
public:
    /// Exactly 81 characters of `0-9` and `.`, or nothing.
    static std::optional<Grid> fromSdm(std::string_view text);
    std::string toSdm() const;

    constexpr std::optional<Digit> operator[](Cell cell) const
    {
        if (m_values[cell] == 0)
            return std::nullopt;
        return Digit::fromValue(m_values[cell]);
    }
    /// 1 to 9, or 0 for a blank.
    constexpr int value(Cell cell) const { return m_values[cell]; }

    constexpr void set(Cell cell, std::optional<Digit> digit)
    {
        setValue(cell, digit ? digit->value() : 0);
    }
    constexpr void setValue(Cell cell, int value)
    {
        assert(value >= 0 && value <= 9);
        m_values[cell] = static_cast<std::uint8_t>(value);
    }

    /// The same grid with blanks everywhere but in `cells`.
    Grid only(CellSet cells) const;
    CellSet filledCells() const;
    CellSet cellsHolding(Digit digit) const;
    /// The cells whose digit stands twice in some house.
    CellSet clashes() const;

    constexpr bool operator==(const Grid&) const = default;

private:
    Table<Cell, std::uint8_t> m_values;
};

} // namespace crosshatch::internal
