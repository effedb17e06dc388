#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace crosshatch::internal {

/// Consecutive rows of a table, or columns, and what they are taken to be.
struct Stretch {
    enum class Kind : std::uint8_t {
        /// No part of any grid.
        Gap,
        /// The nine rows or columns of a grid.
        Grid,
        /// The same with an empty one after the third and the sixth, to set the boxes apart.
        SpreadGrid,
        /// Cells that make up no grid.
        Damage,
        /// There are equally good ways to place grids here.
        Ambiguous,
    };

    Kind kind = Kind::Gap;
    int begin = 0;
    /// May lie beyond the table.
    int end = 0;
    /// How unlikely it is that this is what was meant.
    int cost = 0;

    /// For a grid: where its row or column `index` lies.
    int at(int index) const { return begin + index + (kind == Kind::SpreadGrid ? index / 3 : 0); }
};

/// Adds every stretch that could begin at a place.
using StretchFinder = std::function<void(int begin, std::vector<Stretch>& stretches)>;

struct Placing {
    /// In order, without the gaps.
    std::vector<Stretch> stretches;
    std::int64_t cost = 0;
};

/// The cheapest way to cover `length` places with stretches, or nothing if there is no way. It is
/// a shortest path, found in linear time.
std::optional<Placing> cheapestPlacing(int length, const StretchFinder& findStretches);

} // namespace crosshatch::internal
