#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>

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
};

CROSSHATCH_TEST_SUITE(CandidatesTest)

} // namespace crosshatch::internal

#include "candidates_test.moc"
