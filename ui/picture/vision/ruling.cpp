#include "ui/picture/vision/ruling.h"

#include "ui/picture/quantile.h"

namespace crosshatch::internal {
namespace {

/// The contrast and the weight of a line near the one from `start` to `end`. Each step across it
/// takes the median along it, which a digit or a word nearby does not move.
std::pair<float, float> lineNear(const cv::Mat& grey, cv::Point2f start, cv::Point2f end)
{
    const cv::Point2f along = end - start;
    const cv::Point2f sideways(-along.y, along.x);
    const cv::Rect2f picture(0, 0, static_cast<float>(grey.cols - 1),
                             static_cast<float>(grey.rows - 1));
    if (!picture.contains(start + along / 2))
        return {0, 0};
    constexpr float reach = 0.17F;
    const int steps = std::clamp(cvCeil(reach * cv::norm(along)), 2, 16);
    std::vector<float> profile;
    for (int step = -steps; step <= steps; ++step) {
        std::array<uchar, 7> samples{};
        cv::Point2f point = start + sideways * reach * step / steps;
        for (uchar& sample : samples) {
            point += along / 8;
            sample = grey.at<uchar>(std::clamp(cvRound(point.y), 0, grey.rows - 1),
                                    std::clamp(cvRound(point.x), 0, grey.cols - 1));
        }
        profile.push_back(medianOf(samples));
    }
    const float ground = (profile.front() + profile.back()) / 2;
    float weight = 0;
    for (float value : profile)
        weight += std::abs(value - ground) / static_cast<float>(steps);
    return {std::ranges::max(profile) - std::ranges::min(profile), weight};
}

} // namespace

Ruling::Ruling(const cv::Mat& grey, const Warp& warp, cv::Rect cells)
    // One more cell all round shows whether the lines run on.
    : m_cells(cells - cv::Point(1, 1) + cv::Size(2, 2))
{
    cv::Mat_<cv::Point2f> crossings(m_cells.height + 1, m_cells.width + 1);
    for (int y = 0; y < crossings.rows; ++y)
        for (int x = 0; x < crossings.cols; ++x)
            crossings(y, x) = warp.pixelAt(m_cells.tl() + cv::Point(x, y));

    for (Lines* lines : {&m_across, &m_down}) {
        lines->contrast.create(crossings.rows, crossings.cols - 1);
        lines->weight.create(lines->contrast.size());
        for (int line = 0; line < crossings.rows; ++line)
            for (int cell = 0; cell + 1 < crossings.cols; ++cell)
                std::tie(lines->contrast(line, cell), lines->weight(line, cell)) =
                    lineNear(grey, crossings(line, cell), crossings(line, cell + 1));
        crossings = cv::Mat(crossings.t());
    }

    // The thin lines of the middle are the measure for all.
    const cv::Mat1f middle =
        m_across.contrast(cv::Rect(m_cells.width / 2 - 3, m_cells.height / 2 - 3, 7, 7));
    m_clearContrast =
        std::max(4.F, 0.6F * quantileOf(std::vector<float>(middle.begin(), middle.end()), 0.4));
}

std::vector<cv::Rect> Ruling::likelyGrids() const
{
    std::vector<std::pair<double, cv::Rect>> scored;
    for (int y = m_cells.y + 1; y + 9 < m_cells.br().y; ++y)
        for (int x = m_cells.x + 1; x + 9 < m_cells.br().x; ++x) {
            const cv::Rect grid(x, y, 9, 9);
            const double within = presenceOf(grid, {1, 2, 3, 4, 5, 6, 7, 8});
            if (within < 0.7 || !reachesEverySide(grid))
                continue;
            const double emphasis = boxEmphasis(grid);
            // Otherwise it is part of a crossword, a table or a larger Sudoku.
            if (runsOnBeyond(grid) && emphasis < 1.3)
                continue;
            const double around = presenceOf(grid, {0, 9});
            const double score = within + 0.1 * around + 0.1 * std::clamp(emphasis - 1, 0.0, 0.6);
            scored.emplace_back(score, grid);
        }
    std::ranges::stable_sort(scored, std::greater(), &std::pair<double, cv::Rect>::first);
    std::vector<cv::Rect> grids;
    for (const auto& [score, grid] : scored)
        if (grids.size() < 3 && score > scored.front().first - 0.05)
            grids.push_back(grid);
    return grids;
}

bool Ruling::hasBoxLines(cv::Rect grid) const
{
    for (const auto& [lines, cells] : bothWays(grid))
        for (int line : {3, 6})
            if (presence(*lines, cells.y + line, cells.x, 9) < 0.8)
                return false;
    return true;
}

std::array<std::pair<const Ruling::Lines*, cv::Rect>, 2> Ruling::bothWays(cv::Rect grid) const
{
    const cv::Rect cells = grid - m_cells.tl();
    return {{{&m_down, {cells.y, cells.x, 9, 9}}, {&m_across, cells}}};
}

double Ruling::presence(const Lines& lines, int line, int first, int length) const
{
    double sum = 0;
    for (int cell = first; cell < first + length; ++cell)
        sum += std::min(1.F, lines.contrast(line, cell) / m_clearContrast);
    return sum / length;
}

double Ruling::presenceOf(cv::Rect grid, std::initializer_list<int> numbers) const
{
    double sum = 0;
    for (const auto& [lines, cells] : bothWays(grid))
        for (int line : numbers)
            sum += presence(*lines, cells.y + line, cells.x, 9);
    return sum / static_cast<double>(2 * numbers.size());
}

double Ruling::presenceAcross(const Lines& lines, cv::Rect cells, int cell) const
{
    double sum = 0;
    for (int line = 1; line < 9; ++line)
        sum += presence(lines, cells.y + line, cells.x + cell, 1);
    return sum / 8;
}

bool Ruling::reachesEverySide(cv::Rect grid) const
{
    for (const auto& [lines, cells] : bothWays(grid))
        if (std::min(presenceAcross(*lines, cells, 0), presenceAcross(*lines, cells, 8)) < 0.35)
            return false;
    return true;
}

bool Ruling::runsOnBeyond(cv::Rect grid) const
{
    // It takes both ways, as one alone may be a row of digit buttons.
    for (const auto& [lines, cells] : bothWays(grid))
        if (std::max(presenceAcross(*lines, cells, -1), presenceAcross(*lines, cells, 9)) < 0.9)
            return false;
    return true;
}

double Ruling::boxEmphasis(cv::Rect grid) const
{
    std::vector<float> boxLines;
    std::vector<float> cellLines;
    for (const auto& [lines, cells] : bothWays(grid))
        for (int line = 1; line < 9; ++line) {
            const float* weights = &lines->weight(cells.y + line, cells.x);
            (line % 3 == 0 ? boxLines : cellLines)
                .push_back(medianOf(std::vector(weights, weights + 9)));
        }
    return std::ranges::min(boxLines) / (medianOf(cellLines) + 1);
}

} // namespace crosshatch::internal
