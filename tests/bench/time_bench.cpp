// Fits the typical time to players' times, and measures how well and how fast it foretells them.
// Each line of the file has a puzzle, its players' mean seconds, and how many of them finished.

#include "core/rating/rating.h"
#include "core/rating/typical_time.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <numeric>

using namespace crosshatch::internal;

namespace {

constexpr int foldCount = 10;
constexpr int wellPlayed = 14;

using Terms = std::array<double, 3>;

struct Played {
    Board puzzle;
    double logSeconds = 0;
    int finishers = 0;
    int fold = 0;
    Terms terms{};
    /// By a fit that did not see this puzzle.
    double foretold = 0;
};

double dot(const Terms& one, const Terms& other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

/// Least squares, weighted by finishers, by Gauss-Jordan elimination of the normal equations.
Terms fit(const std::vector<Played>& all, int foldLeftOut)
{
    std::array<Terms, 3> left{};
    Terms right{};
    for (const Played& one : all)
        for (int row = 0; row < 3 && one.fold != foldLeftOut; ++row) {
            right[row] += one.finishers * one.terms[row] * one.logSeconds;
            for (int column = 0; column < 3; ++column)
                left[row][column] += one.finishers * one.terms[row] * one.terms[column];
        }
    for (int pivot = 0; pivot < 3; ++pivot)
        for (int row = 0; row < 3; ++row) {
            const double share = row == pivot ? 0 : left[row][pivot] / left[pivot][pivot];
            right[row] -= share * right[pivot];
            for (int column = 0; column < 3; ++column)
                left[row][column] -= share * left[pivot][column];
        }
    return {right[0] / left[0][0], right[1] / left[1][1], right[2] / left[2][2]};
}

/// Counted from the middle rank. Equal values share theirs.
template <typename Measure>
std::vector<double> ranks(const std::vector<Played>& all, Measure measure)
{
    std::vector<double> values(all.size());
    std::ranges::transform(all, values.begin(), measure);
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    for (double& value : values) {
        const auto below = std::ranges::lower_bound(sorted, value) - sorted.begin();
        const auto above = sorted.end() - std::ranges::upper_bound(sorted, value);
        value = static_cast<double>(below - above);
    }
    return values;
}

template <typename Measure>
double rankCorrelation(const std::vector<Played>& all, Measure measure)
{
    const std::vector<double> ours = ranks(all, measure);
    const std::vector<double> theirs = ranks(all, &Played::logSeconds);
    const auto product = [](const auto& one, const auto& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
    };
    return product(ours, theirs) / std::sqrt(product(ours, ours) * product(theirs, theirs));
}

void report(std::vector<Played> all, int leastFinishers)
{
    std::erase_if(all, [&](const Played& one) { return one.finishers < leastFinishers; });
    if (all.empty())
        return;
    const auto errorOf = [](const Played& one) {
        return std::abs(std::exp(one.foretold - one.logSeconds) - 1);
    };
    const auto ratingOf = [](const Played& one) { return rate(one.puzzle, {})->difficulty; };
    std::ranges::sort(all, {}, errorOf);
    std::printf("%zu puzzles with %d or more finishers: cross-validated rank correlation %.3f "
                "(the rating's %.3f), median error %.0f%%\n",
                all.size(), leastFinishers, rankCorrelation(all, &Played::foretold),
                rankCorrelation(all, ratingOf), 100 * errorOf(all[all.size() / 2]));
}

void reportSpeed(std::vector<Played> all)
{
    std::erase_if(all,
                  [](const Played& one) { return rate(one.puzzle, {})->level != Level::Easy; });
    const std::clock_t start = std::clock();
    for (const Played& one : all)
        typicalSeconds(one.puzzle);
    std::printf("%.3f ms for an easy puzzle\n", 1000.0 * static_cast<double>(std::clock() - start)
                                                    / CLOCKS_PER_SEC
                                                    / static_cast<double>(all.size()));
}

} // namespace

int main(int argc, char** argv)
{
    std::vector<Played> all;
    std::ifstream file(argc == 2 ? argv[1] : "");
    std::string sdm;
    double seconds = 0;
    for (int finishers = 0; file >> sdm >> seconds >> finishers;) {
        const Board puzzle(Grid::fromSdm(sdm).value_or(Grid()));
        if (const std::optional<TimeFactors> factors = timeFactors(puzzle))
            all.push_back({puzzle,
                           std::log(seconds),
                           finishers,
                           static_cast<int>(all.size() % foldCount),
                           {1, factors->search, factors->technique}});
    }
    if (all.empty()) {
        std::fputs("Usage: time_bench TIMES.tsv\n", stderr);
        return 2;
    }
    for (int fold = 0; fold < foldCount; ++fold) {
        const Terms weights = fit(all, fold);
        for (Played& one : all)
            if (one.fold == fold)
                one.foretold = dot(weights, one.terms);
    }
    const Terms weights = fit(all, foldCount);
    std::printf("seconds = exp(%.3f + %.3f search + %.3f technique)\n", weights[0], weights[1],
                weights[2]);
    report(all, 1);
    report(all, wellPlayed);
    reportSpeed(all);
}
