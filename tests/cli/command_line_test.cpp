#include "app/cli/subcommands.h"
#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndVersionNeedNoDisplay()
    {
        const ProgramRun version = runProgram({"--version"});
        QCOMPARE(version.status, 0);
        QVERIFY(version.out.contains(QRegularExpression(R"(^crosshatch \d+\.\d+\.\d+\n$)")));

        const ProgramRun help = runProgram({"--help"});
        QCOMPARE(help.status, 0);
        for (const Subcommand& subcommand : subcommands) {
            const QString name = subcommand.name;
            QVERIFY(help.out.contains("\n  " + name + ' '));
            const ProgramRun own = runProgram({name, "--help"});
            QCOMPARE(own.status, 0);
            QVERIFY(own.out.contains("Example:\n  crosshatch " + name));
        }
    }

    void wrongUsageNamesTheCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("slove") << "'slove'";
        QTest::newRow("--bogus") << "'bogus'";
        QTest::newRow("solve --bogus") << "'bogus'";
        QTest::newRow("solve --output") << "'--output'";
        QTest::newRow("solve --output=") << "--output";
        QTest::newRow("solve --threads 0") << "from 1 to";
        QTest::newRow("solve --threads two") << "'two'";
        QTest::newRow("steps --order any") << "naked-first, hidden-first or natural";
        QTest::newRow("convert --to pdf") << "sdm, sdk or ss";
    }
    void wrongUsageNamesTheCause()
    {
        QFETCH(QString, cause);
        const ProgramRun run = runProgram(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(cause) && run.err.contains("--help"), qPrintable(run.err));
    }

    void withoutADisplayTheWindowPointsToTheCommands()
    {
        if (qEnvironmentVariableIsSet("CROSSHATCH_PROGRAM"))
            QSKIP("Windows always has a display");
        const ProgramRun run = runProgram({});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("no display") && run.err.count('\n') == 1);
    }

    void aLinkIsReadAsItsPuzzle()
    {
        const ProgramRun run =
            runProgram({"solve", QString("https://example.org/play?s=") + sample::easy.data()});
        QCOMPARE(run.out, textOfLines({sample::easySolution}));
    }

    void inputsOfEveryKindKeepTheirOrder()
    {
        const QString dashes = QString(sample::hard.data()).replace('0', '-');
        const ProgramRun run = runProgram({"convert", dashes, "-", dataPath("formats/ss_bars.ss")},
                                          textOfLines({sample::easy}));
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, textOfLines({sample::hard, sample::easy})
                              + readFile(dataPath("formats/ss_bars.expect")));
    }

    void aMissingFileDoesNotStopTheRest()
    {
        const ProgramRun run = runProgram({"convert", "%1.sdm", dataPath(""), sample::easy.data()});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, textOfLines({sample::easy}));
        QVERIFY(run.err.startsWith("%1.sdm: There is no such file.\n"));
        QVERIFY(run.err.contains("folder"));
    }

    void aDamagedPuzzleArgumentIsNoMissingFile()
    {
        const ProgramRun run = runProgram({"solve", sample::easy.substr(1).data()});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, "Invalid\n");
        QVERIFY(run.err.startsWith("<argument>:1: The puzzle has 80 cell"));
    }

    void convertPassesOverBadRecords()
    {
        const QString path = dataPath("formats/sdm_80_and_82_cells.sdm");
        const ProgramRun run = runProgram({"convert", path});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.lines().size(), 3);
        QVERIFY(run.err.startsWith(path + ":2: ") && run.err.contains('\n' + path + ":4: "));
    }

    void convertWritesWhatItReads()
    {
        const QString sdm = textOfLines({sample::easy, sample::hard});
        const QString sdk = runProgram({"convert", "--to", "sdk"}, sdm).out;
        QVERIFY(sdk.startsWith("..4..6.79\n"));
        const QString ss = runProgram({"convert", "--to=ss"}, sdk).out;
        QVERIFY(ss.startsWith("..4|..6|.79\n"));
        QCOMPARE(runProgram({"convert", "--to", "sdm"}, ss).out, sdm);
    }
};

CROSSHATCH_TEST_SUITE(CommandLineTest)

} // namespace crosshatch::internal

#include "command_line_test.moc"
