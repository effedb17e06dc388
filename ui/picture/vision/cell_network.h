#pragma once

#include "ui/picture/seen_grid.h"

#include <opencv2/core.hpp>
#include <vector>

namespace crosshatch::internal {

/// The small convolutional network that reads one cell. resources/network has its weights, and the
/// script that trains them.
class CellNetwork {
public:
    CellNetwork();

    /// Takes CellInk::normalised. Fills in the chances, the strangeness and the handwriting.
    SeenCell read(const cv::Mat1f& ink) const;

private:
    /// Square, with the channels of each pixel side by side.
    struct Features {
        int side = 0;
        std::vector<float> values;
    };

    struct Convolution {
        int inputs = 0;
        /// A multiple of 16.
        int outputs = 0;
        int kernel = 0;
        int stride = 0;
        int padding = 0;
        std::vector<float> biases;
        /// By row and column of the kernel, then by input, then by output.
        std::vector<float> weights;

        Features applyTo(const Features& input) const;
    };

    std::vector<Convolution> m_layers;
};

} // namespace crosshatch::internal
