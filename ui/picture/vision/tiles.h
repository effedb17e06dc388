#pragma once

#include <opencv2/core.hpp>
#include <vector>

namespace crosshatch::internal {

/// A roughly square patch that lines or edges enclose: perhaps a cell, a box or a whole grid.
struct Tile {
    cv::Point2f centre;
    /// From side to side. `down` is a clockwise turn from `across`.
    cv::Point2f across;
    cv::Point2f down;

    float area() const { return static_cast<float>(across.cross(down)); }
    /// How many times `across` and `down` make up `offset`.
    cv::Point2f stepsOf(cv::Point2f offset) const
    {
        return cv::Point2f(cv::Point2d(offset.cross(down), across.cross(offset)) / area());
    }
    /// The same tile, with the sides named so that `across` is nearest to `direction`.
    Tile facing(cv::Point2f direction) const;
};

/// Looks for dark lines, light lines and edges, both faint and strong, so that one patch may come
/// several times. The tiles are sorted by the x of their centres.
std::vector<Tile> findTiles(const cv::Mat& grey);

} // namespace crosshatch::internal
