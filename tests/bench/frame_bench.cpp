// Paints every scene of some puzzles at 1000x1000 with candidates on, and reports the slowest.
// Usage: frame_bench PUZZLE...

#include "ui/paint/board_painter.h"

#include <QElapsedTimer>
#include <QGuiApplication>

#include <algorithm>
#include <cstdio>

using namespace crosshatch::internal;

namespace {

/// The median of a few frames, in milliseconds.
double frameTime(const BoardPicture& picture)
{
    static QImage image(1000, 1000, QImage::Format_RGB32);
    std::array<double, 5> times{};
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

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    for (const QString& argument : QCoreApplication::arguments().mid(1)) {
        const Position start{Grid::fromSdm(argument.toStdString()).value_or(Grid())};
        const Storyboard storyboard(Board(start), walkThrough(Board(start)), {});
        double slowest = 0;
        int slowestScene = 0;
        for (int index = 0; index <= storyboard.endScene(); ++index)
            for (Moment moment : {Moment{.show = 0.9, .conclude = 0}, Moment{.place = 0.3}}) {
                const Scene& scene = storyboard.scene(index);
                if (const double time =
                        frameTime({BoardState::of(start, scene, true), &scene, moment});
                    time > slowest) {
                    slowest = time;
                    slowestScene = index;
                }
            }
        const double plain = frameTime({BoardState::of(start)});
        std::printf("%d scenes; slowest frame %.2f ms (%s), %.1f times the bare puzzle's\n",
                    storyboard.endScene() + 1, slowest,
                    qPrintable(storyboard.explanation(slowestScene).title), slowest / plain);
    }
}
