#pragma once

#include "ui/picture/vision/cell_network.h"

#include <stop_token>

namespace crosshatch::internal {

/// Every Sudoku in an RGB picture, in no particular order.
std::vector<SeenGrid> searchForGrids(const cv::Mat& picture, const CellNetwork& network,
                                     const std::stop_token& stop);

/// The grid with roughly these corners, which go clockwise.
SeenGrid searchNear(const cv::Mat& picture, const std::array<cv::Point2f, 4>& corners,
                    const CellNetwork& network);

} // namespace crosshatch::internal
