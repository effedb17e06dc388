#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {

/// Puzzles whose candidates are part of them.
class CandidatesTest : public QObject {
    Q_OBJECT

    /// A Sukaku without clues. Each cell has the digit of `solution`, and the next digit too unless
    /// that is 1, so that singles finish it.
    static QString sukakuOf(std::string_view solution)
    {
        QString line;
        for (char truth : solution)
            for (char digit = '1'; digit <= '9'; ++digit)
                line += digit == truth || digit == truth + 1 ? digit : '.';
        return line + '\n';
    }

private slots:
    void convertReportsThemLikeBadRecords()
    {
        const QString input = sukakuOf(sample::easySolution) + textOfLines({sample::hard})
                              + readFile(dataPath("formats/sukaku_grid.txt"));
        for (const QString command : {"convert", "convert --unique"}) {
            const ProgramRun run = runProgram(command.split(' '), input);
            QCOMPARE(run.out, textOfLines({sample::hard}));
            QVERIFY2(run.err.startsWith("<stdin>:1: The candidates")
                         && run.err.contains("\n<stdin>:4: The candidates"),
                     qPrintable(run.err));
            QCOMPARE(run.status, 1);
        }
    }

    void convertStillTakesAPlayersPencilMarks()
    {
        const ProgramRun run = runProgram({"convert", dataPath("formats/pencilmark_grid.txt")});
        QCOMPARE(run.out, readFile(dataPath("formats/pencilmark_grid.expect")));
        QCOMPARE(run.status, 0);
    }

    void singlesUseTheCandidates()
    {
        QCOMPARE(runProgram({"solve", "--singles"}, sukakuOf(sample::easySolution)).out,
                 textOfLines({sample::easySolution}));
    }

    void noDigitIsBlamedForAMissingCandidate()
    {
        // Row 1 has no place left for a 1.
        const QString input =
            ":0000:x:" + QString(80, '0') + "5:111 112 113 114 115 116 117 118 119::\n";
        for (const char* command : {"steps", "hints", "check"}) {
            const ProgramRun run = runProgram({command}, input);
            QVERIFY2(run.out.endsWith("so a candidate is missing.\n"), qPrintable(run.out));
        }
    }

    void checkKeepsToTheCandidates()
    {
        // Both solutions remain without the 7 in r8c4. Each has four cells that would settle it.
        const QString input = QString(":0000:x:%1:784::\n").arg(sample::ambiguous.data());
        const ProgramRun run = runProgram({"check"}, input);
        QVERIFY2(run.lines().at(1).startsWith("More than one solution"), qPrintable(run.out));
        QCOMPARE(run.out.count("Clue left out"), 8);
        QCOMPARE(run.lines().size(), 2 + 8);
    }
};

CROSSHATCH_TEST_SUITE(CandidatesTest)

} // namespace crosshatch::internal

#include "candidates_test.moc"
