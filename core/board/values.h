#pragma once

#include "core/board/set.h"

namespace crosshatch::internal {

/// A number below `Count` that cannot be mistaken for one of another kind.
template <typename Kind, int Count>
class Index {
public:
    static constexpr int count = Count;

    constexpr Index() = default;
    constexpr explicit Index(int index)
        : m_index(static_cast<std::uint8_t>(index))
    {
        assert(index >= 0 && index < Count);
    }

    constexpr int index() const { return m_index; }
    constexpr bool operator==(const Index&) const = default;
    constexpr bool operator<(Index other) const { return m_index < other.m_index; }

private:
    std::uint8_t m_index = 0;
};

/// Index 0 is the digit 1.
class Digit : public Index<Digit, 9> {
public:
    using Index::Index;

    static constexpr Digit fromValue(int value) { return Digit(value - 1); }
    constexpr int value() const { return index() + 1; }
};

/// Cells run left to right, top row first. Rows, columns and boxes count from 0.
class Cell : public Index<Cell, 81> {
public:
    using Index::Index;

    static constexpr Cell at(int row, int column) { return Cell(row * 9 + column); }
    constexpr int row() const { return index() / 9; }
    constexpr int column() const { return index() % 9; }
    constexpr int box() const { return row() / 3 * 3 + column() / 3; }
};

/// A row, a column or a box.
class House : public Index<House, 27> {
public:
    enum class Kind : std::uint8_t { Row, Column, Box };

    using Index::Index;

    static constexpr House row(int number) { return House(number); }
    static constexpr House column(int number) { return House(9 + number); }
    static constexpr House box(int number) { return House(18 + number); }

    constexpr Kind kind() const { return static_cast<Kind>(index() / 9); }
    constexpr bool isBox() const { return kind() == Kind::Box; }
    /// From 0, among the houses of its kind.
    constexpr int number() const { return index() % 9; }
};

/// One of the nine cells of a house, or one of nine parallel lines.
class Place : public Index<Place, 9> {
public:
    using Index::Index;
};

using DigitSet = Set<Digit>;
using CellSet = Set<Cell>;
using HouseSet = Set<House>;
using PlaceSet = Set<Place>;

/// One digit in one cell.
struct Candidate {
    Cell cell;
    Digit digit;

    constexpr bool operator==(const Candidate&) const = default;
};

} // namespace crosshatch::internal
