#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace crosshatch::internal {

/// When pencil marks count: as part of a puzzle, or as a player's candidates.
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

    /// The easy sample with a 3 marked in r1c1, where 2 belongs, and perhaps each other true digit.
    static QString wronglyMarked(bool isFull)
    {
        QJsonArray marks{"3"};
        for (char truth : sample::easySolution.substr(1))
            marks << (isFull ? QString(truth) : QString());
        return QJsonDocument({{"puzzle", sample::easy.data()}, {"marks", marks}})
            .toJson(QJsonDocument::Compact);
    }

    /// Its links hold, unless the mark in r1c1 counts.
    static constexpr const char* chain = "(2=3)r1c1 - (3=9)r2c1";

private slots:
    void remindersArePassedOver()
    {
        for (const QStringList& command :
             {QStringList{"hints"}, {"hints", "--json"}, {"why", "r1c1"}, {"verify", chain}}) {
            const ProgramRun run = runProgram(command, wronglyMarked(false));
            QCOMPARE(run.out, runProgram(command, textOfLines({sample::easy})).out);
            QCOMPARE(run.err, "");
            QCOMPARE(run.status, 0);
        }
    }

    void fullMarksThatLackATrueDigitAreNamedAndGiveNoFalseStep()
    {
        const auto run = [](const QStringList& command) {
            return runProgram(command, wronglyMarked(true));
        };
        for (const QStringList& command :
             {QStringList{"hints", "--json"}, {"why", "r1c1"}, {"verify", chain}}) {
            const ProgramRun told = run(command);
            QCOMPARE(told.err, "<stdin>:1: The pencil marks lack the true digit in r1c1.\n");
            QCOMPARE(told.status, 0);
        }
        const QJsonArray steps = run({"hints", "--json", "--technique", "naked-single"})
                                     .objects()
                                     .at(0)["steps"]
                                     .toArray();
        QCOMPARE(steps.size(), 44);
        for (const auto& step : steps)
            QVERIFY(step.toObject()["place"].toArray().at(0) != QJsonArray({1, 1, 3}));
        QCOMPARE(run({"why", "--json", "r1c1"}).objects().at(0)["answered"], false);
        QCOMPARE(run({"verify", "--json", chain}).objects().at(0)["link"], 1);
    }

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
