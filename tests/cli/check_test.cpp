#include "core/exact/solver.h"
#include "tests/cli/program.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace crosshatch::internal {

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void eachRepairAloneGivesOneSolution()
    {
        const std::string shifted = std::string(sample::easy).erase(0, 1) + '0';
        for (std::string_view entry : {sample::unsolvable, sample::ambiguous, {shifted}}) {
            const QJsonArray repairs =
                runProgram({"check", "--json", entry.data()}).objects().at(0)["repairs"].toArray();
            QVERIFY(!repairs.isEmpty());
            for (const QJsonValue repair : repairs) {
                Grid grid = gridOf(entry);
                for (const auto& item : repair["set"].toArray()) {
                    const QJsonValue change = item;
                    grid.setValue(Cell::at(change[0].toInt() - 1, change[1].toInt() - 1),
                                  change[2].toInt());
                }
                QCOMPARE(solveExactly(grid).verdict, Verdict::Unique);
                QVERIFY(repair["text"].toString().endsWith('.'));
            }
        }
    }

    void jsonGivesVerdictsClashesAndErrors()
    {
        const std::string clashing = std::string(sample::easy).replace(5, 1, "4");
        const ProgramRun run = runProgram(
            {"check", "--json"}, textOfLines({sample::easy, sample::easy.substr(1), clashing}));
        QCOMPARE(run.status, 1);
        const QList<QJsonObject> objects = run.objects();
        QCOMPARE(objects.size(), 3);
        QCOMPARE(objects[0], QJsonObject({{"verdict", "unique"},
                                          {"clashes", QJsonArray()},
                                          {"repairs", QJsonArray()}}));
        QCOMPARE(objects[1]["line"], 2);
        QCOMPARE(objects[2]["verdict"], "none");
        QVERIFY(objects[2]["clashes"].toArray().contains(QJsonArray{1, 3}));
    }

    void textSaysWhatIsWrongAndNumbersTheRepairs()
    {
        const std::string shifted = std::string(sample::easy).erase(0, 1) + '0';
        const ProgramRun run = runProgram({"check", shifted.c_str(), sample::ambiguous.data()});
        QCOMPARE(run.status, 0);
        QVERIFY(run.lines().at(1).startsWith("No solution: "));
        QCOMPARE(run.lines().at(2),
                 "1. Blank missed: Move the clues from r1c2 to r9c6 one cell right.");
        QVERIFY(run.out.contains("\n2 solution"));
    }
};

CROSSHATCH_TEST_SUITE(CheckTest)

} // namespace crosshatch::internal

#include "check_test.moc"
