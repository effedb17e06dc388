// Measures ratings and solving paths. docs/developers/rating.md gives the method and the figures.

#include "core/catalogue/catalogue.h"
#include "core/path/walkthrough.h"
#include "core/rating/rating.h"
#include "core/se/se_rating.h"
#include "tests/checker/aim_checker.h"
#include "tests/checker/path_checker.h"
#include "tests/checker/path_rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"

#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>

#include <sys/resource.h>

using namespace crosshatch::internal;

namespace {

constexpr const char* usage = R"(Usage: logic_bench MODE FILE COUNT [COMMAND...]
Takes COUNT evenly spaced puzzles of FILE, or all of them if COUNT is 0.

  ratings  Compares `rate --scale se` with Sudoku Explainer's ratings in the second column of FILE.
  paths    Explains a random permutation of each puzzle in the natural order, and checks every
           step. A second column is a peer's number of steps other than singles. Fails if a path
           is unfinished, flawed or too hard, or if it misses one of the targets that it prints.
  fewest   Finds the path with the fewest steps beyond the basics, checks it, and compares it with
           the easiest path. A second column is a published number of such steps.
  why      Asks how to get one cell and why not one digit, at a random point of each puzzle's path.
           Fails if an answer is missing or flawed, or has a step that it does not need.
  speed    Runs each COMMAND, with {} replaced by a file of the puzzles, and compares the
           processor time of each with that of the first.
)";

struct Row {
    Grid puzzle;
    /// The number after a tab, or 0.
    double yardstick = 0;
};

std::vector<Row> sampleOf(const QString& path, std::size_t count)
{
    std::vector<Row> rows;
    for (const QByteArray& line : readFile(path).split('\n'))
        if (const std::optional<Grid> puzzle = Grid::fromSdm(line.left(Cell::count).toStdString()))
            rows.push_back({*puzzle, line.split('\t').value(1).toDouble()});
    if (count == 0 || count >= rows.size())
        return rows;
    std::vector<Row> sample;
    for (std::size_t index = 0; index < count; ++index)
        sample.push_back(rows[index * rows.size() / count]);
    return sample;
}

double millisecondsSince(std::clock_t start)
{
    return static_cast<double>(std::clock() - start) * 1e3 / CLOCKS_PER_SEC;
}

void compareRatings(const std::vector<Row>& rows)
{
    struct Band {
        const char* name;
        Difficulty top;
        std::vector<Difficulty> errors;
    };
    std::array<Band, 4> bands{{{"up to 4.0", 40},
                               {"up to 9.0", hardestBySeRules},
                               {"up to 9.5", 95},
                               {"above", anyDifficulty}}};
    for (const Row& row : rows) {
        const auto theirs = static_cast<Difficulty>(std::lround(row.yardstick * 10));
        std::ranges::lower_bound(bands, theirs, {}, &Band::top)
            ->errors.push_back(std::abs(seRating(Board(row.puzzle)).value_or(0) - theirs));
    }
    for (Band& band : bands) {
        if (band.errors.empty())
            continue;
        std::ranges::sort(band.errors);
        const auto within = [&band](Difficulty error) {
            return std::ranges::upper_bound(band.errors, error) - band.errors.begin();
        };
        std::printf(
            "%s: %zu puzzles, %td equal, %td within 0.2, nine in ten within %.1f, at worst %.1f\n",
            band.name, band.errors.size(), within(0), within(2),
            band.errors[band.errors.size() * 9 / 10] / 10.0, band.errors.back() / 10.0);
    }
}

struct PathTotals {
    int failed = 0;
    int withoutHardest = 0;
    int removals = 0;
    int idle = 0;
    int forcing = 0;
    int netLines = 0;
    int withPattern = 0;
    PathCounts order;
    double peerRemovals = 0;
    double milliseconds = 0;
    double worstMilliseconds = 0;
};

Flaw flawInWalkthrough(const Walkthrough& walk, const Grid& puzzle, Difficulty rating)
{
    if (walk.ending != Ending::Solved)
        return "not solved";
    for (const Step& step : walk.steps)
        if (!isSingle(step.technique) && step.difficulty > rating)
            return "a step is harder than the rating";
    return flawInPath(walk.steps, Board(puzzle), solveExactly(puzzle).solution);
}

int linesInside(const Step& step)
{
    int lines = 0;
    for (const Branch& branch : step.branches)
        for (const Step& line : branch.steps)
            lines += 1 + linesInside(line);
    return lines;
}

/// Steps inside nets count too, and so does each link of a chain.
std::size_t linesIn(std::span<const Step> steps)
{
    std::size_t lines = 0;
    for (const Step& step : steps)
        lines += 1 + linesInside(step) + step.links.size();
    return lines;
}

void addPath(const Grid& puzzle, PathTotals& totals)
{
    const std::clock_t start = std::clock();
    const Walkthrough walk = walkThrough(Board(puzzle), {.order = SinglesOrder::Natural});
    const double milliseconds = millisecondsSince(start);
    totals.milliseconds += milliseconds;
    totals.worstMilliseconds = std::max(totals.worstMilliseconds, milliseconds);
    for (const Step& step : walk.steps) {
        totals.netLines += linesInside(step);
        totals.removals += !isSingle(step.technique);
        totals.forcing +=
            step.technique == Technique::ForcingChain || step.technique == Technique::ForcingNet;
    }
    totals.order.add(walk.steps, Board(puzzle));
    if (totals.peerRemovals > 0)
        totals.idle += idleRemovalsIn(walk.steps, Board(puzzle));
    const Rating rating = rate(puzzle).value_or(Rating());
    const bool hasPattern = std::ranges::any_of(
        walk.steps, [](const Step& step) { return exoticPatternIn(step).has_value(); });
    totals.withPattern += hasPattern;
    totals.withoutHardest +=
        !hasPattern && std::ranges::count(walk.steps, rating.hardest, &Step::technique) == 0;
    if (const Flaw flaw = flawInWalkthrough(walk, puzzle, rating.difficulty)) {
        ++totals.failed;
        std::printf("%s: %s\n", puzzle.toSdm().c_str(), flaw->c_str());
    }
}

bool checkPaths(const std::vector<Row>& rows)
{
    std::mt19937 random(1);
    PathTotals totals;
    for (const Row& row : rows) {
        totals.peerRemovals += row.yardstick;
        addPath(GridPermutation(random)(row.puzzle), totals);
    }
    const auto count = static_cast<double>(rows.size());
    const PathCounts& order = totals.order;
    std::printf("%zu puzzles, %d failed, %.2f ms each, %.0f ms at worst\n", rows.size(),
                totals.failed, totals.milliseconds / count, totals.worstMilliseconds);
    std::printf("steps other than singles: %.2f a puzzle, %.2f of them forcing\n",
                totals.removals / count, totals.forcing / count);
    std::printf("steps inside nets: %.1f a puzzle; paths with an exotic pattern: %d\n",
                totals.netLines / count, totals.withPattern);
    const double ratio = totals.peerRemovals > 0 ? totals.removals / totals.peerRemovals : 0;
    if (ratio > 0)
        std::printf(
            "the peer has %.2f: ratio %.3f (target 0.55); removals that nothing needs: %d of %d\n",
            totals.peerRemovals / count, ratio, totals.idle, totals.removals);
    std::printf("naked singles: %d of %d; while a box could be cross-hatched: %d (target 0)\n",
                order.nakedSingles, order.singles, order.nakedBeforeBox);
    std::printf("the same digit cross-hatched again: %d of %d times (target 9 in 10)\n",
                order.stayedOnDigit, order.couldStayOnDigit);
    std::printf("steps from 6.5 where intersections and subsets would do: %d of %d (target 0)\n",
                order.needlessHardSteps, order.hardSteps);
    std::printf("paths without the technique named as hardest: %d (target 0)\n",
                totals.withoutHardest);
    return totals.failed + order.nakedBeforeBox + order.needlessHardSteps + totals.withoutHardest
               == 0
           && 10 * order.stayedOnDigit >= 9 * order.couldStayOnDigit && ratio <= 0.55;
}

void printTimes(std::vector<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    std::printf("median %.1f ms, 19 in 20 within %.1f ms, %.0f ms at worst\n",
                milliseconds[milliseconds.size() / 2], milliseconds[milliseconds.size() * 19 / 20],
                milliseconds.back());
}

bool checkFewest(const std::vector<Row>& rows)
{
    int failed = 0;
    int easiestSteps = 0;
    int fewestSteps = 0;
    double published = 0;
    std::vector<double> times;
    for (const Row& row : rows) {
        const Board start(row.puzzle);
        const Walkthrough easiest = walkThrough(start);
        const std::clock_t before = std::clock();
        const Walkthrough fewest = walkThrough(start, {.aim = Fewest()});
        times.push_back(millisecondsSince(before));
        easiestSteps += stepsBeyondBasics(easiest.steps);
        fewestSteps += stepsBeyondBasics(fewest.steps);
        published += row.yardstick;
        if (const Flaw flaw = flawInFewest(fewest, easiest, start)) {
            ++failed;
            std::printf("%s: %s\n", row.puzzle.toSdm().c_str(), flaw->c_str());
        }
    }
    std::printf("%zu puzzles, %d failed; steps beyond the basics: %d against the easiest paths' "
                "%d, or %.3f\n",
                rows.size(), failed, fewestSteps, easiestSteps,
                1.0 * fewestSteps / std::max(1, easiestSteps));
    if (published > 0)
        std::printf("published: %.0f\n", published);
    printTimes(times);
    return failed == 0;
}

bool checkAnswers(const std::vector<Row>& rows)
{
    std::mt19937 random(1);
    int failed = 0;
    std::size_t steps = 0;
    std::size_t stepsOfPath = 0;
    std::vector<double> times;
    for (const Row& row : rows) {
        const auto [board, questions] = randomQuestions(row.puzzle, random);
        for (const Question& question : questions) {
            const std::clock_t before = std::clock();
            const Walkthrough answer = walkThrough(board, {.aim = question});
            times.push_back(millisecondsSince(before));
            steps += linesIn(answer.steps);
            Board reached = board;
            for (const Step& step : walkThrough(board).steps)
                if (!question.isSettledOn(reached)) {
                    applyStep(step, reached);
                    stepsOfPath += linesIn({&step, 1});
                }
            if (const Flaw flaw = flawInAnswer(answer, question, board)) {
                ++failed;
                std::printf("%s r%dc%d: %s\n", board.grid().toSdm().c_str(),
                            question.cell.row() + 1, question.cell.column() + 1, flaw->c_str());
            }
        }
    }
    const auto count = static_cast<double>(times.size());
    std::printf("%zu questions, %d failed; %.2f lines each, where the easiest path takes %.2f\n",
                times.size(), failed, static_cast<double>(steps) / count,
                static_cast<double>(stepsOfPath) / count);
    printTimes(times);
    return failed == 0;
}

double childMilliseconds()
{
    rusage used{};
    getrusage(RUSAGE_CHILDREN, &used);
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3
           + static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
}

bool compareSpeed(const std::vector<Row>& rows, const QStringList& commands)
{
    const QTemporaryDir folder;
    const QString input = folder.filePath("puzzles.txt");
    QByteArray lines;
    for (const Row& row : rows)
        lines += QByteArray::fromStdString(row.puzzle.toSdm()).replace('0', '.') + '\n';
    writeFile(input, lines);

    double first = 0;
    for (const QString& command : commands) {
        QStringList words = QProcess::splitCommand(command).replaceInStrings("{}", input);
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        const double before = childMilliseconds();
        process.start(words.value(0), words.mid(1));
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit
            || process.exitCode() != 0) {
            std::fprintf(stderr, "%s failed\n", qPrintable(command));
            return false;
        }
        const double each = (childMilliseconds() - before) / static_cast<double>(rows.size());
        first = first > 0 ? first : each;
        std::printf("%9.3f ms a puzzle, %6.2f times the first: %s\n", each, each / first,
                    qPrintable(command));
    }
    return true;
}

} // namespace

int main(int argc, char** argv)
{
    const QStringList arguments(argv + 1, argv + argc);
    const QString mode = arguments.value(0);
    bool hasCount = false;
    const unsigned count = arguments.value(2).toUInt(&hasCount);
    if (!hasCount || !QStringList{"ratings", "paths", "fewest", "why", "speed"}.contains(mode)) {
        std::fputs(usage, stderr);
        return 2;
    }
    const std::vector<Row> rows = sampleOf(arguments[1], count);
    if (mode == "paths")
        return checkPaths(rows) ? 0 : 1;
    if (mode == "fewest")
        return checkFewest(rows) ? 0 : 1;
    if (mode == "why")
        return checkAnswers(rows) ? 0 : 1;
    if (mode == "speed")
        return compareSpeed(rows, arguments.mid(3)) ? 0 : 1;
    compareRatings(rows);
}
