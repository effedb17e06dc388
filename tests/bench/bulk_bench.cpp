// Compares `crosshatch solve` with other solvers, file to file, and shows how it scales with
// threads and with the length of the input. See docs/developers/bulk-solver.md.

#include "tests/bench/timed_command.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <stdexcept>

using namespace crosshatch::internal;

namespace {

struct PuzzleSet {
    const char* name;
    /// Enough puzzles for start-up to be a small part of the fastest solver's time.
    std::size_t count;
};

constexpr PuzzleSet easySet{"qqwing_easy", 2'000'000};
constexpr PuzzleSet seventeenSet{"sudoku17", 600'000};
constexpr PuzzleSet chainsSet{"sudocue_top50000", 300'000};
constexpr PuzzleSet hardSet{"top1465", 150'000};
constexpr PuzzleSet hardestSet{"forum_hardest_11plus", 24'000};
constexpr PuzzleSet improperSet{"unsolvable and multiple", 200'000};

std::vector<Grid> gridsOf(const PuzzleSet& set)
{
    const QString path = corpusPath(QString(set.name) + ".sdm");
    if (!QFile::exists(path))
        throw std::runtime_error(path.toStdString() + " is missing: set CROSSHATCH_CORPUS");
    return readGrids(path);
}

/// Equal parts of permuted awkward grids, random grids and mistyped puzzles.
std::vector<Grid> improperGrids()
{
    std::mt19937 random(1);
    const std::vector<VerdictCase> awkward = verdictCases();
    const std::vector<Grid> proper = gridsOf(chainsSet);
    const auto draw = [&](std::size_t kind) {
        if (kind == 0)
            return awkward[random() % awkward.size()].puzzle;
        if (kind == 1)
            return randomGrid(random, 12 + static_cast<int>(random() % 19));
        return withTypo(random, proper[random() % proper.size()]);
    };
    std::vector<Grid> grids;
    while (grids.size() < 15'000)
        if (const Grid grid = draw(grids.size() % 3); solveExactly(grid).verdict != Verdict::Unique)
            grids.push_back(GridPermutation(random)(grid));
    return grids;
}

/// A peer may put something, such as the puzzle, before the answer on each line.
void checkAgreement(const TimedCommand& ours, const TimedCommand& peer)
{
    QFile expected(ours.output);
    QFile actual(peer.output);
    bool agrees = expected.open(QIODevice::ReadOnly) && actual.open(QIODevice::ReadOnly);
    while (agrees && !expected.atEnd())
        agrees = actual.readLine().endsWith(expected.readLine());
    if (!agrees || !actual.atEnd())
        throw std::runtime_error("The answers differ from those of " + peer.line.toStdString());
}

class BulkBench {
public:
    explicit BulkBench(int rounds)
        : m_rounds(rounds)
    {
    }

    /// This must come first, as a child's peak memory is never reported below its parent's.
    void showGrowth() const
    {
        const std::vector<Grid> grids = gridsOf(hardSet);
        const std::vector<CommandCost> costs =
            timeInterleaved({solveCommand(1, writeInput("short", grids, hardSet.count)),
                             solveCommand(1, writeInput("long", grids, hardSet.count * 10))},
                            m_rounds);
        std::printf("%s, ten times the input: %.1fx the time, %.1f MiB against %.1f MiB\n",
                    hardSet.name, costs[1].seconds / costs[0].seconds, costs[1].peakMebibytes,
                    costs[0].peakMebibytes);
    }

    void showScaling(const PuzzleSet& set) const
    {
        const QString input = writeInput("input", gridsOf(set), set.count * 4);
        const std::vector commands{solveCommand(1, input), solveCommand(2, input)};
        const std::vector<CommandCost> costs = timeInterleaved(commands, m_rounds);
        checkAgreement(commands[0], commands[1]);
        std::printf("%s, two threads: %.2fx the speed of one\n", set.name,
                    costs[0].seconds / costs[1].seconds);
    }

    void compare(const PuzzleSet& set, const std::vector<Grid>& grids,
                 const QStringList& peers) const
    {
        const QString input = writeInput("input", grids, set.count);
        std::vector commands{solveCommand(1, input)};
        for (const QString& peer : peers)
            commands.push_back({peer, input, m_folder.filePath(QString::number(commands.size()))});
        const std::vector<CommandCost> costs = timeInterleaved(commands, m_rounds);

        std::printf("%-24s", set.name);
        for (std::size_t i = 0; i < commands.size(); ++i) {
            const QString program = QFileInfo(commands[i].line.section(' ', 0, 0)).fileName();
            std::printf("  %s %.3f", i == 0 ? "crosshatch" : qPrintable(program),
                        costs[i].seconds * 1e6 / static_cast<double>(set.count));
            if (i > 0)
                checkAgreement(commands[0], commands[i]);
        }
        if (!peers.isEmpty())
            std::printf("  ahead by %.1fx (processor time %.1fx)",
                        lead(costs, &CommandCost::seconds),
                        lead(costs, &CommandCost::processorSeconds));
        std::puts("");
    }

private:
    /// The ratio of the best peer's figure to the first, which is ours.
    static double lead(const std::vector<CommandCost>& costs, double CommandCost::*figure)
    {
        const auto best = std::ranges::min_element(costs.begin() + 1, costs.end(), {}, figure);
        return (*best).*figure / costs.front().*figure;
    }

    TimedCommand solveCommand(int threads, const QString& input) const
    {
        const QString line =
            QString(R"("%1/crosshatch" solve --threads %2 {in})")
                .arg(QCoreApplication::applicationDirPath(), QString::number(threads));
        return {line, input, input + QString(".%1.out").arg(threads)};
    }

    /// Repeats `grids`, each time permuted afresh, up to `count` lines, in the one form that every
    /// peer reads.
    QString writeInput(const QString& name, const std::vector<Grid>& grids, std::size_t count) const
    {
        QFile file(m_folder.filePath(name));
        bool written = file.open(QIODevice::WriteOnly);
        std::mt19937 random(1);
        for (std::size_t i = 0; written && i < count; ++i)
            written = file.write(
                          (GridPermutation(random)(grids[i % grids.size()]).toSdm() + '\n').c_str())
                      > 0;
        if (!written || !file.flush())
            throw std::runtime_error("Cannot write " + file.fileName().toStdString());
        return file.fileName();
    }

    int m_rounds;
    QTemporaryDir m_folder;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions(
        {{"peer", "A solver's command line, with {in} and {out} for its files.", "command"},
         {"proper-peer", "The same, for one that is not run on improper grids.", "command"},
         {"rounds", "How often to run each command.", "number", "5"}});
    parser.process(application);
    const QStringList peers = parser.values("peer");
    std::setvbuf(stdout, nullptr, _IOLBF, 0);

    try {
        const BulkBench bench(std::max(1, parser.value("rounds").toInt()));
        bench.showGrowth();
        for (const PuzzleSet& set : {hardSet, hardestSet})
            bench.showScaling(set);
        std::puts("Microseconds a puzzle, on one thread:");
        for (const PuzzleSet& set : {easySet, seventeenSet, chainsSet, hardSet, hardestSet})
            bench.compare(set, gridsOf(set), peers + parser.values("proper-peer"));
        bench.compare(improperSet, improperGrids(), peers);
    } catch (const std::runtime_error& error) {
        std::fprintf(stderr, "\n%s\n", error.what());
        return 1;
    }
}
