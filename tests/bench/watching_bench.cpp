// Measures how well steps can be followed, on permuted puzzles from a file.
// Usage: watching_bench arrows FILE [CHAINS]   faults in the pictures of chain steps
//        watching_bench pace FILE [PUZZLES]    the length of the film and its words a minute, at
//        normal speed

#include "core/catalogue/catalogue.h"
#include "tests/support/arrows.h"
#include "tests/support/grids.h"
#include "ui/model/playback/beats.h"
#include "ui/model/playback/pace.h"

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

/// The fastest that any paragraph of the film has to be read. The title of a brief scene is a mere
/// label.
double mostWordsAMinute(const Storyboard& storyboard)
{
    double most = 0;
    for (int index = 0; index < storyboard.endScene(); ++index) {
        const Scene& scene = storyboard.scene(index);
        const Explanation words = storyboard.explanation(index, scene.wording);
        const Beats beats(scene, words);
        for (int beat = 0; const Sentence& paragraph : words.paragraphs()) {
            const QString title = beat == 0 && !words.isBrief ? words.title : QString();
            most = std::max(most,
                            60 * wordsIn(title + u' ' + paragraph.text()) / beats.seconds(beat++));
        }
    }
    return most;
}

/// A file with fewer puzzles than are wanted gives each in several disguises.
int measurePace(const std::vector<Grid>& puzzles, std::size_t wanted)
{
    std::mt19937 random(1);
    std::vector<double> films;
    std::vector<double> explained;
    std::vector<double> paces;
    std::vector<double> chapters;
    for (std::size_t count = 0; count < wanted && !puzzles.empty(); ++count) {
        const Board start(GridPermutation{random}(puzzles[count * puzzles.size() / wanted]));
        const WalkOptions asInWindow{.order = SinglesOrder::Natural};
        const Storyboard storyboard(start, walkThrough(start, asInWindow), asInWindow);
        films.push_back(timetableOf(storyboard, {}).back());
        explained.push_back(timetableOf(storyboard, {.explainsEveryStep = true}).back());
        paces.push_back(mostWordsAMinute(storyboard));
        chapters.push_back(static_cast<double>(storyboard.chapters().size()));
    }
    printSpread("seconds for the film", films);
    printSpread("seconds with every step explained", explained);
    printSpread("words a minute in the fastest paragraph", paces);
    printSpread("chapters", chapters);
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
    return measurePace(puzzles, arguments.value(3, "200").toUInt());
}
