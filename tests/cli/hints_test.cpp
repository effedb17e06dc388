#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace crosshatch::internal {

class HintsTest : public QObject {
    Q_OBJECT

    static QJsonArray hintsFor(const QString& techniques, const QString& input)
    {
        return runProgram({"hints", "--json", "--technique", techniques}, input)
            .objects()
            .at(0)["steps"]
            .toArray();
    }

private slots:
    void onlyTheChosenTechniquesAreListed()
    {
        QStringList listed;
        for (const auto& step : hintsFor("naked-single,claiming", textOfLines({sample::easy})))
            listed << step.toObject()["technique"].toString();
        listed.removeDuplicates();
        listed.sort();
        QCOMPARE(listed, QStringList({"claiming", "naked-single"}));
    }

    void candidatesInTheInputCount()
    {
        const QString empty(81, '.');
        QCOMPARE(hintsFor("naked-single", empty), QJsonArray());
        const QJsonArray steps =
            hintsFor("naked-single", ":0000:x:" + empty + ":111 211 311 411 611 711 811 911::\n");
        QCOMPARE(steps.size(), 1);
        QCOMPARE(steps[0].toObject()["place"].toArray().at(0), QJsonArray({1, 1, 5}));
    }

    void plainHintsAreNumberedUnderTheirPosition()
    {
        const ProgramRun run = runProgram({"hints", "--technique", "naked-single"},
                                          textOfLines({sample::easySolution, sample::easy}));
        QCOMPARE(run.status, 0);
        QCOMPARE(run.lines().mid(0, 3),
                 QStringList(
                     {sample::easySolution.data(), "No step is available.", sample::easy.data()}));
        QVERIFY(run.lines().at(3).startsWith("1. Naked single: "));
    }

    void hintsOnAnUnsolvablePuzzleSaySo()
    {
        const ProgramRun run = runProgram({"hints", sample::unsolvable.data()});
        QVERIFY2(run.lines().constLast().startsWith("No solution"), qPrintable(run.out));
    }

    void anUnknownTechniqueIsWrongUsage()
    {
        const ProgramRun run =
            runProgram({"hints", "--technique", "x-wing,guess", sample::easy.data()});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("'guess'") && run.err.contains("swordfish"));
        QCOMPARE(run.out, "");
    }
};

CROSSHATCH_TEST_SUITE(HintsTest)

} // namespace crosshatch::internal

#include "hints_test.moc"
