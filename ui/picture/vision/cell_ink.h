#pragma once

#include "ui/picture/seen_grid.h"

#include <opencv2/core.hpp>

namespace crosshatch::internal {

/// Parts what is drawn in a cell from its ground, whatever the colours of the two.
class CellInk {
public:
    CellInk() = default;
    /// Takes a patch of a StraightGrid.
    explicit CellInk(const cv::Mat& patch);

    /// How far the ink stands out from the ground.
    float contrast() const { return m_contrast; }
    /// What the network reads: 32 by 32 values, 0 for the ground and 1 for the ink. What is much
    /// fainter than `usualContrast` stays faint. ink_of in resources/network/train.py does the
    /// same.
    cv::Mat1f normalised(float usualContrast) const;
    /// Fills in the colours and the measures of `cell`.
    void describe(SeenCell& cell) const;

private:
    /// How far each pixel is from the ground, towards the ink.
    cv::Mat1f amountsIn(const cv::Mat& pixels) const;

    cv::Mat m_patch;
    cv::Vec3f m_ground;
    /// A unit vector among colours.
    cv::Vec3f m_towardsInk;
    cv::Mat1f m_amounts;
    float m_contrast = 0;
};

} // namespace crosshatch::internal
