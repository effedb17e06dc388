#include "ui/picture/vision/cell_network.h"

#include <QFile>
#include <QFloat16>
#include <QtEndian>

#include <numeric>
#include <opencv2/core/hal/intrin.hpp>

namespace crosshatch::internal {
namespace {

std::vector<float> readHalfFloats(QFile& file, int count)
{
    const QByteArray bytes = file.read(2 * count);
    std::vector<qfloat16> halves(count);
    qFromLittleEndian<quint16>(bytes.data(), bytes.size() / 2, halves.data());
    return {halves.begin(), halves.end()};
}

/// Adds to 16 sums the products of `count` values with their weights, which are `step` apart.
void addProducts(float* sums, const float* values, int count, const float* weights, int step)
{
    cv::v_float32x4 first = cv::v_load(sums);
    cv::v_float32x4 second = cv::v_load(sums + 4);
    cv::v_float32x4 third = cv::v_load(sums + 8);
    cv::v_float32x4 fourth = cv::v_load(sums + 12);
    for (int index = 0; index < count; ++index, weights += step) {
        const cv::v_float32x4 value = cv::v_setall_f32(values[index]);
        first = cv::v_fma(value, cv::v_load(weights), first);
        second = cv::v_fma(value, cv::v_load(weights + 4), second);
        third = cv::v_fma(value, cv::v_load(weights + 8), third);
        fourth = cv::v_fma(value, cv::v_load(weights + 12), fourth);
    }
    cv::v_store(sums, first);
    cv::v_store(sums + 4, second);
    cv::v_store(sums + 8, third);
    cv::v_store(sums + 12, fourth);
}

} // namespace

CellNetwork::CellNetwork()
{
    QFile file(":/network/cells.weights");
    file.open(QFile::ReadOnly);
    for (int inputs = 1; !file.atEnd(); inputs = m_layers.back().outputs) {
        const QByteArray shape = file.read(4);
        Convolution layer{inputs, quint8(shape[0]), shape[1], shape[2], shape[3]};
        layer.biases = readHalfFloats(file, layer.outputs);
        layer.weights = readHalfFloats(file, layer.kernel * layer.kernel * inputs * layer.outputs);
        m_layers.push_back(std::move(layer));
    }
}

SeenCell CellNetwork::read(const cv::Mat1f& ink) const
{
    Features features{ink.rows, {ink.begin(), ink.end()}};
    for (const Convolution& layer : m_layers) {
        features = layer.applyTo(features);
        if (&layer != &m_layers.back())
            for (float& value : features.values)
                value = std::max(value, 0.F);
    }

    // The outputs are the log odds of the ten values and of anything else, and then of handwriting.
    // Real cells surprise the network more than its training did, so the odds are softened.
    constexpr float softening = 1.25F;
    const std::vector<float>& outputs = features.values;
    const float highest = *std::max_element(outputs.begin(), outputs.begin() + 10);
    SeenCell cell;
    for (int value = 0; value < 10; ++value)
        cell.chances[value] = std::exp((outputs[value] - highest) / softening);
    const float total = std::accumulate(cell.chances.begin(), cell.chances.end(), 0.F);
    for (float& chance : cell.chances)
        chance /= total;
    cell.strangeness = 1 / (1 + total * std::exp((highest - outputs[10]) / softening));
    cell.handwriting = outputs[11];
    return cell;
}

CellNetwork::Features CellNetwork::Convolution::applyTo(const Features& input) const
{
    Features output{(input.side + 2 * padding - kernel) / stride + 1};
    output.values.resize(output.side * output.side * outputs);
    for (int pixel = 0; pixel < output.side * output.side; ++pixel) {
        float* sums = &output.values[pixel * outputs];
        std::ranges::copy(biases, sums);
        const cv::Point corner(pixel % output.side * stride - padding,
                               pixel / output.side * stride - padding);
        const cv::Rect seen =
            cv::Rect(corner, cv::Size(kernel, kernel)) & cv::Rect(0, 0, input.side, input.side);
        for (int y = seen.y; y < seen.br().y; ++y) {
            const float* values = &input.values[(y * input.side + seen.x) * inputs];
            const int tap = (y - corner.y) * kernel + seen.x - corner.x;
            for (int first = 0; first < outputs; first += 16)
                addProducts(sums + first, values, seen.width * inputs,
                            &weights[tap * inputs * outputs + first], outputs);
        }
    }
    return output;
}

} // namespace crosshatch::internal
