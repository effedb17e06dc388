// Measures how well steps can be followed, on permuted puzzles from a file.
// Usage: watching_bench arrows FILE [CHAINS]   faults in the pictures of chain steps
//        watching_bench pace FILE [PUZZLES]    words a minute at normal speed

#include "core/catalogue/catalogue.h"
#include "tests/support/arrows.h"
#include "tests/support/grids.h"
#include "ui/model/playback/beats.h"

#include <QGuiApplication>

#include <algorithm>
#include <cstdio>

using namespace crosshatch::internal;

namespace {

int measureArrows(const std::vector<Grid>& puzzles, int wanted)
{
    std::mt19937 random(1);
    ArrowFaults faults;
    int chains = 0;
    int patterns = 0;
    for (std::size_t index = 0; index < puzzles.size() && chains < wanted; ++index) {
        const Grid puzzle = GridPermutation(random)(puzzles[index]);
        int number = 0;
        for (const Example& example : pathThrough(puzzle)) {
            ++number;
            if (!example.step.links.empty())
                ++(isChainOrNet(example.step.technique) ? chains : patterns);
            const int before = faults.overMarks + faults.coveredHeads;
            countArrowFaults(example, faults);
            if (faults.overMarks + faults.coveredHeads > before)
                std::printf("fault: %s step %d\n", puzzle.toSdm().c_str(), number);
        }
    }
    std::printf("%d chain steps, %d other steps with links, %d lines: %d over a marked candidate, "
                "%d arrowheads covered\n",
                chains, patterns, faults.arrows, faults.overMarks, faults.coveredHeads);
    return faults.overMarks + faults.coveredHeads > 0 ? 1 : 0;
}

void printSpread(const char* what, std::vector<double> values)
{
    std::ranges::sort(values);
    if (!values.empty())
        std::printf("%s: median %.1f, most %.1f (of %zu)\n", what, values[values.size() / 2],
                    values.back(), values.size());
}

/// Words are counted here by their spaces, and not as the player counts them.
double wordsIn(const QString& text)
{
    return static_cast<double>(text.split(u' ', Qt::SkipEmptyParts).size());
}

int measurePace(std::span<const Grid> puzzles)
{
    std::mt19937 random(1);
    std::vector<double> ofSteps;
    std::vector<double> ofParagraphs;
    std::vector<double> secondsOfSingles;
    for (const Grid& puzzle : puzzles) {
        const Board start(GridPermutation{random}(puzzle));
        const Storyboard storyboard(start, walkThrough(start), {});
        for (int index = 0; index < storyboard.endScene(); ++index) {
            const Scene& scene = storyboard.scene(index);
            const Explanation words = storyboard.explanation(index);
            const Beats beats(scene, words);
            double seconds = 0;
            int beat = 0;
            for (const Sentence& paragraph : words.paragraphs()) {
                ofParagraphs.push_back(60 * wordsIn(paragraph.text()) / beats.seconds(beat));
                seconds += beats.seconds(beat++);
            }
            ofSteps.push_back(60 * wordsIn(words.title + u' ' + words.paragraph().text())
                              / seconds);
            if (scene.step != nullptr && isSingle(scene.step->technique))
                secondsOfSingles.push_back(seconds);
        }
    }
    printSpread("words a minute, by step", ofSteps);
    printSpread("words a minute, by paragraph", ofParagraphs);
    printSpread("seconds for a single", secondsOfSingles);
    return 0;
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString measure = arguments.value(1);
    if (arguments.size() < 3 || (measure != "arrows" && measure != "pace")) {
        std::fputs("Usage: watching_bench arrows|pace FILE [COUNT]\n", stderr);
        return 2;
    }
    const std::vector<Grid> puzzles = readGrids(arguments[2]);
    if (measure == "arrows")
        return measureArrows(puzzles, arguments.value(3, "1000").toInt());
    return measurePace(std::span(puzzles).first(
        std::min<std::size_t>(puzzles.size(), arguments.value(3, "50").toUInt())));
}
