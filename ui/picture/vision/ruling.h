#pragma once

#include "ui/picture/vision/warp.h"

#include <array>
#include <vector>

namespace crosshatch::internal {

/// How clearly a line shows along each side of each cell, in a stretch of a picture. This is what
/// tells where a grid ends when its border is missing or cut off, or other squares adjoin it.
class Ruling {
public:
    Ruling(const cv::Mat& grey, const Warp& warp, cv::Rect cells);

    /// The nine by nine cells that are ruled most like a Sudoku, and then any close rivals.
    std::vector<cv::Rect> likelyGrids() const;
    /// Whether the four lines between the boxes of `grid` are there.
    bool hasBoxLines(cv::Rect grid) const;
    /// How many times heavier the lines between boxes are than the others.
    double boxEmphasis(cv::Rect grid) const;

private:
    /// For the lines that run one way. Row r and column c are the r-th line along the c-th cell.
    struct Lines {
        cv::Mat1f contrast;
        /// Contrast times width.
        cv::Mat1f weight;
    };

    /// The sides that run down, and then those that run across, each with `grid` in its own terms.
    std::array<std::pair<const Lines*, cv::Rect>, 2> bothWays(cv::Rect grid) const;
    /// From 0 to 1: how much of the line shows along `length` cells.
    double presence(const Lines& lines, int line, int first, int length) const;
    /// The same for the eight inner lines, where they pass the given cell.
    double presenceAcross(const Lines& lines, cv::Rect cells, int cell) const;
    /// The mean for the lines of `grid` with these numbers, both ways. 0 and 9 are its border.
    double presenceOf(cv::Rect grid, std::initializer_list<int> numbers) const;
    bool reachesEverySide(cv::Rect grid) const;
    bool runsOnBeyond(cv::Rect grid) const;

    cv::Rect m_cells;
    Lines m_down;
    Lines m_across;
    float m_clearContrast = 0;
};

} // namespace crosshatch::internal
