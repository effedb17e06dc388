#pragma once

#include "ui/picture/vision/tiles.h"
#include "ui/picture/vision/warp.h"

#include <map>

namespace crosshatch::internal {

/// Tiles of one size in rows and columns. Some may be missing, and it need not be nine by nine.
/// The tile in column x and row y has its centre at the place (x + 0.5, y + 0.5).
class Lattice {
public:
    /// Gathers the tiles that adjoin `tiles[seed]`, and those that adjoin them. Skips the tiles
    /// that are taken, and takes its own.
    static Lattice grownFrom(std::size_t seed, const std::vector<Tile>& tiles,
                             std::vector<bool>& taken);
    /// The tiles that lie where `warp` expects the given cells.
    static Lattice expectedBy(const Warp& warp, cv::Rect cells, const std::vector<Tile>& tiles);

    /// Adds the tiles that line up with it beyond a gap.
    void bridgeGaps(const std::vector<Tile>& tiles);
    /// The tiles within `cells`, counted from its top left.
    Lattice part(cv::Rect cells) const;

    int size() const { return static_cast<int>(m_tiles.size()); }
    cv::Rect extent() const;
    /// Whether it has the width and the height that a warp needs.
    bool isSpread() const;
    /// `cellsPerTile` is 3 if the tiles are boxes.
    std::vector<Anchor> anchors(float cellsPerTile = 1) const;
    /// Less exact than the centres, but enough for a warp even if there is only one tile.
    std::vector<Anchor> corners(float cellsPerTile) const;

private:
    using Slot = std::pair<int, int>;

    std::map<Slot, Tile> m_tiles;
};

} // namespace crosshatch::internal
