// Paints every scene of some puzzles at 1000x1000 with candidates on, and reports the slowest.
// A second figure is the time to route a scene's arrows, which only its first frame needs.
// Usage: frame_bench PUZZLE...

#include "ui/model/playback/beats.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/link_layout.h"

#include <QGuiApplication>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <limits>

using namespace crosshatch::internal;

namespace {

constexpr int fewFrames = 3;
constexpr int manyFrames = 21;

/// Processor time, so that other work on the machine counts for little.
double millisecondsUsed()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// The median of some frames, in milliseconds.
double frameTime(const BoardPicture& picture, int frames)
{
    static QImage image(1000, 1000, QImage::Format_RGB32);
    std::vector<double> times(frames);
    for (double& time : times) {
        const double start = millisecondsUsed();
        {
            QPainter painter(&image);
            Canvas canvas(painter, BoardLayout(image.rect()), Theme::light(), QFont());
            paintBoard(canvas, picture);
        }
        time = millisecondsUsed() - start;
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// The time and the scene. Of thousands of short measurements the worst is mere noise, so one that
/// would set a record is taken again at length.
std::pair<double, int> slowestFrame(const Position& start, const Storyboard& storyboard)
{
    std::pair<double, int> slowest;
    for (int index = 0; index <= storyboard.endScene(); ++index) {
        const Scene& scene = storyboard.scene(index);
        // The last reason of a chain has all its links, and that of a pattern is a played case.
        const Beats beats(scene, storyboard.explanation(index, Wording::Explained));
        for (const Moment& moment : {beats.stillOf(beats.last() - 1), Moment{.place = 0.3},
                                     Moment{.pointedAt = {Cell(0)}}}) {
            const BoardPicture picture{BoardState::of(start, scene, true), &scene, moment};
            if (frameTime(picture, fewFrames) > slowest.first)
                slowest = std::max(slowest, {frameTime(picture, manyFrames), index});
        }
    }
    return slowest;
}

/// In milliseconds. Each scene counts with the best of a few rounds.
double slowestRouting(const Storyboard& storyboard)
{
    std::vector<double> times(storyboard.endScene() + 1, std::numeric_limits<double>::max());
    for (int round = 0; round < fewFrames; ++round)
        for (int index = 0; index <= storyboard.endScene(); ++index) {
            const Scene& scene = storyboard.scene(index);
            const double start = millisecondsUsed();
            if (scene.step != nullptr && scene.step->branches.empty())
                LinkLayout::of(*scene.step, scene.board);
            times[index] = std::min(times[index], millisecondsUsed() - start);
        }
    return std::ranges::max(times);
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    for (const QString& argument : QCoreApplication::arguments().mid(1)) {
        const std::optional<Grid> puzzle = Grid::fromSdm(argument.toStdString());
        if (!puzzle) {
            std::fprintf(stderr, "Not a puzzle: %s\n", qPrintable(argument));
            return 2;
        }
        const Position start{*puzzle};
        const Storyboard storyboard(Board(start), walkThrough(Board(start)), {});
        const auto [slowest, slowestScene] = slowestFrame(start, storyboard);
        std::printf("%d scenes; slowest frame %.2f ms (%s), %.1f times the bare puzzle's; slowest "
                    "routing %.2f ms\n",
                    storyboard.endScene() + 1, slowest,
                    qPrintable(storyboard.explanation(slowestScene).title),
                    slowest / frameTime({BoardState::of(start)}, manyFrames),
                    slowestRouting(storyboard));
    }
}
