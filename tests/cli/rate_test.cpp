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
