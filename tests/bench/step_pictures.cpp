// Writes steps with their words as PNG files, light and dark, for a reader to check.
// Usage: step_pictures FOLDER                  the example of every technique
//        step_pictures FOLDER PUZZLE NUMBER... those steps of a puzzle's path

#include "core/catalogue/catalogue.h"
#include "core/catalogue/example.h"
#include "ui/paint/pages/page_output.h"

#include <QDir>
#include <QGuiApplication>

#include <cstdio>

using namespace crosshatch::internal;

namespace {

/// A net has a file for each of its scenes.
bool writeStep(const Storyboard& storyboard, int stepIndex, const QString& stem)
{
    const int first = storyboard.sceneOfStep(stepIndex);
    for (int index = first; index < storyboard.sceneOfStep(stepIndex + 1); ++index) {
        const Scene& scene = storyboard.scene(index);
        const Page page =
            pageOfPicture({BoardState::of({.clues = scene.board.clues()}, scene, false), &scene},
                          storyboard.explanation(index));
        const QString name = index == first ? stem : stem + u'.' + QString::number(index - first);
        if (!imageOfPage(page, Theme::light()).save(name + "-light.png")
            || !imageOfPage(page, Theme::dark()).save(name + "-dark.png")) {
            std::fprintf(stderr, "Cannot write the pictures of %s\n", qPrintable(name));
            return false;
        }
    }
    return true;
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const std::optional<Grid> puzzle = Grid::fromSdm(arguments.value(2).toStdString());
    if (arguments.size() < 2 || (arguments.size() > 2 && !puzzle)) {
        std::fputs("Usage: step_pictures FOLDER [PUZZLE NUMBER...]\n", stderr);
        return 2;
    }
    const QDir folder(arguments[1]);
    folder.mkpath(".");
    if (!puzzle) {
        for (Technique technique : allTechniques) {
            const Example example = exampleOf(technique);
            if (!writeStep(*storyboardOfChoices(example.board, {example.step}), 0,
                           folder.filePath(techniqueId(technique).data())))
                return 1;
        }
        return 0;
    }
    const Storyboard storyboard(Board(*puzzle), walkThrough(Board(*puzzle)), {});
    for (const QString& number : arguments.mid(3)) {
        if (number.toInt() < 1 || number.toInt() > storyboard.stepCount()) {
            std::fprintf(stderr, "The path has no step %s\n", qPrintable(number));
            return 2;
        }
        if (!writeStep(storyboard, number.toInt() - 1, folder.filePath("step-" + number)))
            return 1;
    }
}
