#include "core/rating/typical_time.h"
#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {

class RateTest : public QObject {
    Q_OBJECT

private slots:
    void eachRecordGetsItsLine()
    {
        const ProgramRun run = runProgram(
            {"rate"}, textOfLines({sample::easy, sample::unsolvable, sample::easy.substr(1),
                                   sample::ambiguous, sample::extreme}));
        QCOMPARE(run.status, 1);
        const QStringList lines = run.lines();
        QCOMPARE(lines.size(), 5);
        QCOMPARE(lines[0].split('\t'),
                 QStringList({sample::easy.data(), "1.2", "easy", "hidden-single"}));
        QCOMPARE(lines[1].split('\t'), QStringList({sample::unsolvable.data(), "Unsolvable"}));
        QCOMPARE(lines[2], "Invalid");
        QCOMPARE(lines[3].split('\t'),
                 QStringList({sample::ambiguous.data(), "Multiple solutions"}));
        QCOMPARE(lines[4].split('\t').mid(2), QStringList({"extreme", "forcing-net"}));
    }

    void aScaleGivesOneNumber()
    {
        const QString input = textOfLines({sample::easy, sample::unsolvable, sample::easy.substr(1),
                                           sample::ambiguous, sample::easySolution});
        const QStringList usual = runProgram({"rate"}, input).lines();
        const QString seconds = QString::number(*typicalSeconds(Board(gridOf(sample::easy))));
        for (const QStringList& row : {QStringList{"time", seconds, "0"}, {"se", "1.2", "0.0"}}) {
            const ProgramRun run = runProgram({"rate", "--scale", row[0], "--threads", "2"}, input);
            QCOMPARE(run.status, 1);
            const QStringList lines = run.lines();
            QCOMPARE(lines.size(), 5);
            QCOMPARE(lines[0].split('\t'), QStringList({sample::easy.data(), row[1]}));
            QCOMPARE(lines.mid(1, 3), usual.mid(1, 3));
            QCOMPARE(lines[4].section('\t', 1), row[2]);
        }
    }

    void anUnknownScaleOrJsonIsRefused()
    {
        const ProgramRun run = runProgram({"rate", "--scale", "hodoku", sample::easy.data()});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY(run.err.contains("time or se"));
        QCOMPARE(runProgram({"rate", "--scale", "se", "--json", sample::easy.data()}).status, 2);
    }

    void threadsChangeNothing()
    {
        const QString input =
            textOfLines({sample::extreme, sample::easy, sample::hard}).repeated(7);
        const ProgramRun alone = runProgram({"rate", "--threads", "1"}, input);
        QCOMPARE(alone.lines().size(), 21);
        QCOMPARE(runProgram({"rate", "--threads", "3"}, input).out, alone.out);
    }
};

CROSSHATCH_TEST_SUITE(RateTest)

} // namespace crosshatch::internal

#include "rate_test.moc"
