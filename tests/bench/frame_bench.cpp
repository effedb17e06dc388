// Paints every scene of some puzzles at 1000x1000 with candidates on, and reports the slowest.
// Usage: frame_bench PUZZLE...

#include "ui/paint/board_painter.h"

#include <QElapsedTimer>
#include <QGuiApplication>

#include <algorithm>
#include <cstdio>

using namespace crosshatch::internal;

namespace {

constexpr int fewFrames = 5;
constexpr int manyFrames = 51;

/// The median of some frames, in milliseconds.
double frameTime(const BoardPicture& picture, int frames)
{
    static QImage image(1000, 1000, QImage::Format_RGB32);
    std::vector<double> times(frames);
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        {
            QPainter painter(&image);
            Canvas canvas(painter, BoardLayout(image.rect()), Theme::light(), QFont());
            paintBoard(canvas, picture);
        }
        time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// The time and the scene. Of thousands of short measurements the worst is mere noise, so one that
/// would set a record is taken again at length.
std::pair<double, int> slowestFrame(const Position& start, const Storyboard& storyboard)
{
    std::pair<double, int> slowest;
    for (int index = 0; index <= storyboard.endScene(); ++index)
        for (Moment moment : {Moment{.show = 0.9, .conclude = 0}, Moment{.place = 0.3}}) {
            const Scene& scene = storyboard.scene(index);
            const BoardPicture picture{BoardState::of(start, scene, true), &scene, moment};
            if (frameTime(picture, fewFrames) > slowest.first)
                slowest = std::max(slowest, {frameTime(picture, manyFrames), index});
        }
    return slowest;
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    for (const QString& argument : QCoreApplication::arguments().mid(1)) {
        const Position start{Grid::fromSdm(argument.toStdString()).value_or(Grid())};
        const Storyboard storyboard(Board(start), walkThrough(Board(start)), {});
        const auto [slowest, slowestScene] = slowestFrame(start, storyboard);
        std::printf("%d scenes; slowest frame %.2f ms (%s), %.1f times the bare puzzle's\n",
                    storyboard.endScene() + 1, slowest,
                    qPrintable(storyboard.explanation(slowestScene).title),
                    slowest / frameTime({BoardState::of(start)}, manyFrames));
    }
}
