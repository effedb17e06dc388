#include "core/generate/generator.h"
#include "tests/cli/program.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void optionsReachTheGenerator()
    {
        QStringList expected;
        generatePuzzles({{Level::Hard, Technique::Skyscraper, Symmetry::Rotate180, 33}, 3, 42},
                        [&](const Grid& puzzle) { expected << puzzle.toSdm().c_str(); });
        const ProgramRun run =
            runProgram({"generate", "--count", "3", "--level", "hard", "--technique", "skyscraper",
                        "--symmetry", "rotate180", "--clues", "33", "--seed", "42"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.lines(), expected);
    }

    void withoutASeedEachRunGivesAnotherPuzzle()
    {
        const ProgramRun run = runProgram({"generate"});
        QCOMPARE(run.out.size(), Cell::count + 1);
        QVERIFY(run.out != runProgram({"generate"}).out);
    }

    void hintsFindsTheTechniqueAndNoSingleInEachPosition()
    {
        for (const char* id : {"jellyfish", "avoidable-rectangle", "xy-chain"}) {
            const QStringList request{"generate", "--technique", id,       "--position",
                                      "--count",  "3",           "--seed", "5"};
            const ProgramRun made = runProgram(request);
            QCOMPARE(made.status, 0);
            QCOMPARE(made.out, runProgram(request).out);
            const QStringList found = runProgram({"hints", "--json", "--technique",
                                                  QString("hidden-single,naked-single,") + id},
                                                 made.out)
                                          .lines();
            QCOMPARE(found.size(), 3);
            for (const QString& steps : found)
                QVERIFY(steps.contains(id) && !steps.contains("-single"));
        }
    }

    void badRequestsNameTheirCause()
    {
        const QList<std::pair<QStringList, QString>> cases{
            {{"--level", "easy", "--technique", "x-wing"}, "Medium, never Easy"},
            {{"--level", "fiendish"}, "expert or extreme"},
            {{"--technique", "guess"}, "x-wing"},
            {{"--position"}, "needs --technique"},
            {{"--position", "--technique", "x-wing", "--level", "hard"}, "--level"},
            {{"--level", "easy", "--clues", "36", "--technique", "naked-single"}, "cross-hatching"},
            {{"--minutes", "16"}, "--minutes"},
            {{"--level", "easy", "--minutes", "15"}, "from 1 to 12 minutes"},
            {{"--level", "extreme", "--minutes", "5"}, "over 30 minutes"},
            {{"--clues", "82"}, "--clues"},
            {{"--count", "-1"}, "--count"},
            {{"--seed", "x"}, "--seed"}};
        for (const auto& [options, cause] : cases) {
            const ProgramRun run = runProgram(QStringList("generate") + options);
            QCOMPARE(run.status, 2);
            QCOMPARE(run.out, "");
            QVERIFY2(run.err.contains(cause), qPrintable(run.err));
        }
    }

    void itStopsWhenItsReaderDoes()
    {
        QCOMPARE(runScript(R"("$0" generate --count 1000000000 | head -n 2)").lines().size(), 2);
    }
};

CROSSHATCH_TEST_SUITE(GenerateTest)

} // namespace crosshatch::internal

#include "generate_test.moc"
