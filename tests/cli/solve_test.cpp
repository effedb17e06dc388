#include "core/exact/result_word.h"
#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"

#include <QDir>

namespace crosshatch::internal {

class SolveTest : public QObject {
    Q_OBJECT

private slots:
    void givesOneLineARecord()
    {
        const QString input = textOfLines({sample::easy, "", sample::unsolvable, "A title",
                                           sample::easy.substr(1), sample::ambiguous});
        const ProgramRun run = runProgram({"solve"}, input);
        QCOMPARE(run.out, textOfLines({sample::easySolution, "Unsolvable", "Invalid",
                                       "Multiple solutions"}));
        QVERIFY(run.err.startsWith("<stdin>:5: "));
        QCOMPARE(run.status, 1);
    }

    void singlesGetStuckOnlyWhereThereIsOneSolution()
    {
        const std::string clashing = "44" + std::string(sample::easySolution.substr(2));
        const ProgramRun run = runProgram(
            {"solve", "--singles"}, textOfLines({sample::easy, sample::hard, sample::unsolvable,
                                                 sample::ambiguous, clashing}));
        QCOMPARE(run.out, textOfLines({sample::easySolution, "Stuck", "Unsolvable",
                                       "Multiple solutions", "Unsolvable"}));
        QCOMPARE(run.status, 0);
    }

    void anInputWithoutPuzzlesIsAnErrorButNoRecord()
    {
        const ProgramRun run = runProgram({"solve"}, "Nothing here\n");
        QCOMPARE(run.out, "");
        QCOMPARE(run.err, "<stdin>:1: No puzzle found.\n");
        QCOMPARE(run.status, 1);
    }

    void threadsKeepTheOrder()
    {
        std::mt19937 random(3);
        QString input;
        QString expected;
        for (int line = 1; line <= 5000; ++line) {
            const GridPermutation shuffle(random);
            const bool isBad = line % 700 == 0;
            input += textOfLines({shuffle(gridOf(sample::easy)).toSdm() + (isBad ? "0" : "")});
            expected +=
                textOfLines({isBad ? "Invalid" : shuffle(gridOf(sample::easySolution)).toSdm()});
        }
        for (const char* threads : {"1", "5"})
            QVERIFY(runProgram({"solve", "--threads", threads}, input).out == expected);
    }

    void threadsKeepTheOrderAcrossLayoutsAndVerdicts()
    {
        std::mt19937 random(4);
        const std::array samples{sample::easy, sample::hard, sample::unsolvable, sample::ambiguous};
        const std::array lineEnds{"\n", " a remark\n", "\r\n"};
        std::string input;
        std::string expected;
        for (int line = 0; line < 9000; ++line) {
            const Grid chosen = gridOf(samples[random() % samples.size()]);
            const Grid puzzle = GridPermutation(random)(chosen);
            input += puzzle.toSdm() + lineEnds[line / 3000];
            expected += resultWord(solveExactly(puzzle)) + '\n';
        }
        for (const char* threads : {"1", "3"})
            QVERIFY(runProgram({"solve", "--threads", threads}, input.c_str()).out
                    == expected.c_str());
    }

    void solvesEveryPublicCollection()
    {
        const QFileInfoList files = QDir(corpusPath("")).entryInfoList({"*.sdm"});
        if (files.isEmpty())
            QSKIP("The corpus is absent.");
        for (const QFileInfo& file : files) {
            // These puzzles have one solution only under the rule of the diagonals.
            if (file.fileName() == "sudoku_x.sdm")
                continue;
            const std::vector<Grid> puzzles = readGrids(file.filePath());
            const QStringList lines = runProgram({"solve", file.filePath()}).lines();
            QCOMPARE(lines.size(), std::ssize(puzzles));
            for (qsizetype index = 0; index < lines.size(); ++index)
                QVERIFY(isSolutionOf(gridOf(lines[index].toStdString()), puzzles[index]));
        }
    }

    void singlesFinishTheKnownShareOfSeventeenCluePuzzles()
    {
        const QString path = corpusPath("sudoku17.sdm");
        if (!QFile::exists(path))
            QSKIP("The corpus is absent.");
        const QStringList lines = runProgram({"solve", "--singles", path}).lines();
        QCOMPARE(lines.size(), 49'151);
        QCOMPARE(lines.size() - lines.count("Stuck"), 21'905);
    }
};

CROSSHATCH_TEST_SUITE(SolveTest)

} // namespace crosshatch::internal

#include "solve_test.moc"
