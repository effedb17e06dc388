#include "core/exact/batch.h"
#include "core/exact/result_word.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"

#include <QDir>

#include <algorithm>
#include <thread>

namespace crosshatch::internal {
namespace {

struct BulkAnswers {
    /// Filled with rubbish, which a solver must not depend on.
    explicit BulkAnswers(PuzzleRows puzzles)
        : verdicts(puzzles.count, Verdict::Multiple)
        , solutions(puzzles.count, SolutionLine{'?'})
        , task{puzzles, verdicts.data(), solutions.data()}
    {
    }

    /// The first puzzle whose answer is not the expected one, or an empty string.
    std::string firstMistake(std::span<const Outcome> expected) const
    {
        for (std::size_t i = 0; i < verdicts.size(); ++i) {
            const std::string_view line(solutions[i].data(), solutions[i].size());
            if (verdicts[i] != expected[i].verdict
                || (verdicts[i] == Verdict::Unique && line != expected[i].solution.toSdm() + '\n'))
                return task.puzzles.grid(i).toSdm();
        }
        return {};
    }

    std::vector<Verdict> verdicts;
    std::vector<SolutionLine> solutions;
    BulkTask task;
};

std::vector<Outcome> solvedOneByOne(std::span<const Grid> puzzles)
{
    std::vector<Outcome> outcomes(puzzles.size());
    std::ranges::transform(puzzles, outcomes.begin(), solveExactly);
    return outcomes;
}

void checkEveryInstructionSet(PuzzleRows puzzles, std::span<const Outcome> expected)
{
    for (const InstructionSet& set : availableInstructionSets()) {
        BulkAnswers answers(puzzles);
        set.createSolver()->solve(answers.task);
        const std::string mistake = answers.firstMistake(expected);
        QVERIFY2(mistake.empty(), (std::string(set.name) + " is wrong on " + mistake).c_str());
    }
}

void checkEveryInstructionSet(std::span<const Grid> puzzles)
{
    checkEveryInstructionSet(PuzzleRows::of(puzzles), solvedOneByOne(puzzles));
}

/// Easy, hard and awkward grids, shuffled together.
std::vector<Grid> assortedGrids(std::size_t count)
{
    std::mt19937 random(3);
    const std::vector<VerdictCase> awkward = verdictCases();
    std::vector<Grid> grids(count);
    std::ranges::generate(grids, [&] {
        const std::array choices{gridOf(sample::easy), gridOf(sample::hard),
                                 awkward[random() % awkward.size()].puzzle};
        const Grid& choice = choices[random() % choices.size()];
        return GridPermutation(random)(choice);
    });
    return grids;
}

} // namespace

class BulkSolverTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (const InstructionSet& set : availableInstructionSets())
            qInfo("Testing %s", std::string(set.name).c_str());
    }

    void agreesOnPermutedAwkwardGrids()
    {
        std::mt19937 random(1);
        std::vector<Grid> grids;
        for (const VerdictCase& known : verdictCases())
            for (int i = 0; i < 60; ++i)
                grids.push_back(GridPermutation(random)(known.puzzle));
        checkEveryInstructionSet(grids);
    }

    void agreesOnRandomGrids()
    {
        std::mt19937 random(2);
        std::vector<Grid> grids;
        for (int i = 0; i < 2000; ++i) {
            grids.push_back(randomGrid(random, i % 40));
            grids.push_back(withTypo(random, gridOf(i % 2 == 0 ? sample::easy : sample::hard)));
        }
        checkEveryInstructionSet(grids);
    }

    void agreesAtEverySizeAroundTheLaneCounts()
    {
        constexpr std::size_t full = BulkSolver::idealCount;
        std::vector sizes{full - 1, full, full + 1};
        for (std::size_t size = 0; size <= 66; ++size)
            sizes.push_back(size);
        const std::vector<Grid> grids = assortedGrids(full + 1);
        const std::vector<Outcome> expected = solvedOneByOne(grids);
        for (const InstructionSet& set : availableInstructionSets()) {
            const std::unique_ptr<BulkSolver> solver = set.createSolver();
            for (std::size_t size : sizes) {
                // A copy of just this size lets a sanitiser see any access beyond it.
                const std::vector<Grid> some(grids.end() - std::ptrdiff_t(size), grids.end());
                BulkAnswers answers(PuzzleRows::of(some));
                solver->solve(answers.task);
                QCOMPARE(answers.firstMistake(std::span(expected).last(size)), "");
            }
        }
    }

    void readsTextWithDotsAndAnyLineEnd()
    {
        const std::vector<Grid> grids = assortedGrids(100);
        for (const std::string_view lineEnd : {"\n", "\r\n"}) {
            std::string text;
            for (const Grid& grid : grids)
                text.append(grid.toSdm()).append(lineEnd);
            std::replace(text.begin(), text.begin() + std::ssize(text) / 2, '0', '.');
            checkEveryInstructionSet({text.data(), Cell::count + lineEnd.size(), grids.size()},
                                     solvedOneByOne(grids));
        }
    }

    void agreesOnThePublicCollections()
    {
        const QFileInfoList files = QDir(corpusPath(".")).entryInfoList({"*.sdm", "Hardest*"});
        if (files.isEmpty())
            QSKIP("The corpus is absent");
        for (const QFileInfo& file : files) {
            const std::vector<Grid> grids = readGrids(file.filePath());
            QVERIFY2(!grids.empty(), qPrintable(file.fileName()));
            checkEveryInstructionSet(grids);
        }
    }

    void batchesGiveTheSameVerdictsAndWords()
    {
        for (std::size_t count : {0, 1, 2, 5, 40, 1500}) {
            const std::vector<Grid> grids = assortedGrids(count);
            std::vector<Verdict> verdicts;
            std::string lines;
            for (const Outcome& outcome : solvedOneByOne(grids)) {
                verdicts.push_back(outcome.verdict);
                lines += resultWord(outcome) + '\n';
            }
            QCOMPARE(judgeBatch(PuzzleRows::of(grids)), verdicts);
            QCOMPARE(answerBatch(PuzzleRows::of(grids)), lines);
        }
    }

    void batchesRunOnSeveralThreadsAtOnce()
    {
        const std::vector<Grid> grids = assortedGrids(2000);
        std::array<std::string, 4> answers;
        std::vector<std::jthread> threads(answers.size());
        for (std::size_t i = 0; i < threads.size(); ++i)
            threads[i] = std::jthread([&, i] { answers[i] = answerBatch(PuzzleRows::of(grids)); });
        threads.clear();
        QCOMPARE(std::ranges::count(answers, answerBatch(PuzzleRows::of(grids))), 4);
    }
};

CROSSHATCH_TEST_SUITE(BulkSolverTest)

} // namespace crosshatch::internal

#include "bulk_solver_test.moc"
