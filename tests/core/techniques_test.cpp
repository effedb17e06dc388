#include "core/catalogue/catalogue.h"
#include "core/exact/solver.h"
#include "tests/checker/checker.h"
#include "tests/support/fixtures.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {
namespace {

/// "r1c2=3" for a placement, and "r1c2-3" for each removal.
QString changesOf(const Step& step)
{
    const auto written = [](Candidate candidate, QChar sign) {
        return QString("r%1c%2%3%4")
            .arg(candidate.cell.row() + 1)
            .arg(candidate.cell.column() + 1)
            .arg(sign)
            .arg(candidate.digit.value());
    };
    QStringList changes;
    if (step.placed)
        changes << written(*step.placed, '=');
    for (Candidate candidate : step.removed)
        changes << written(candidate, '-');
    changes.sort();
    return changes.join(' ');
}

void verifyProvenAndTrue(const Example& example)
{
    const auto& [board, step] = example;
    QCOMPARE(flawIn(step, board).value_or("").c_str(), "");
    const Grid solution = solveExactly(board.grid()).solution;
    QVERIFY(!step.placed || solution[step.placed->cell] == step.placed->digit);
    for (Candidate removed : step.removed)
        QVERIFY(solution[removed.cell] != removed.digit);
}

} // namespace

class TechniquesTest : public QObject {
    Q_OBJECT

private slots:
    void eachTechniqueGivesItsResultOnItsExample()
    {
        const std::vector<std::pair<const char*, const char*>> results{
            {"hidden-single", "r6c6=6"},
            {"naked-single", "r5c8=5"},
            {"pointing", "r4c2-6 r6c2-6"},
            {"claiming", "r2c4-3 r2c5-3"},
            {"naked-pair", "r5c7-7 r5c8-7"},
            {"x-wing", "r9c1-8 r9c4-8"},
            {"hidden-pair", "r3c1-4 r3c3-2 r3c3-4"},
            {"naked-triple", "r2c5-1 r2c8-9 r2c9-1"},
            {"swordfish", "r1c6-7 r1c9-7 r3c6-7"},
            {"hidden-triple", "r8c3-7 r8c5-8"},
            {"skyscraper", "r2c1-8 r9c2-8"},
            {"two-string-kite", "r8c5-5"},
            {"turbot-fish", "r5c3-7"},
            {"empty-rectangle", "r8c3-1"},
            {"xy-wing", "r8c9-4 r9c3-4"},
            {"xyz-wing", "r4c3-9 r6c3-9"},
            {"w-wing", "r1c1-9 r4c2-9"},
            {"unique-rectangle", "r4c8-4 r4c8-5"},
            {"hidden-rectangle", "r3c7-5"},
            {"avoidable-rectangle", "r2c7-9"},
            {"finned-fish", "r2c6-2"},
            {"naked-quad", "r4c2-2 r6c3-7"},
            {"simple-colouring", "r2c2-7"},
            {"remote-pair", "r5c3-7"},
            {"jellyfish", "r6c8-6 r7c8-6"},
            {"hidden-quad", "r4c4-3 r4c4-6 r4c5-6 r4c5-9 r5c4-6 r5c5-6 r5c5-9"},
            {"bug-plus-one", "r3c6-3 r3c6-9"},
            {"sue-de-coq", "r2c8-4 r3c6-6 r3c6-8"},
            {"x-chain", "r6c6-1"},
            {"xy-chain", "r2c2-6 r6c1-6"},
            {"aic", "r2c4-2"},
            {"als-xz", "r2c6-1 r4c5-1 r6c5-1"},
            {"als-xy-wing", "r1c3-9 r7c2-9"},
            {"als-chain", "r9c4-6"},
            {"forcing-chain", "r5c3-7"},
            {"franken-fish", "r4c3-2 r5c3-2"},
            {"mutant-fish", "r9c5-2"},
            {"death-blossom", "r7c5-2"},
            {"fireworks", "r1c1-5 r1c6-5 r1c6-7 r2c2-2 r6c1-5 r6c1-9"},
            {"sk-loop", "r1c7-5 r2c4-3 r2c4-7 r3c7-9 r5c2-8 r5c8-2 r5c8-4 r6c8-4 r7c9-5 r8c4-2 "
                        "r8c4-3 r8c5-3 r9c1-5"},
            {"msls", "r4c4-8 r4c5-7 r5c1-1 r5c1-4 r5c3-1 r6c8-8 r7c5-5 r8c7-3 r9c2-5"},
            {"exocet", "r2c4-5 r2c4-9 r3c7-5 r3c7-8 r3c7-9"},
            {"tridagon", "r8c8-1 r8c8-2 r8c8-3"},
            {"forcing-net", "r2c1-3"},
        };
        QCOMPARE(std::ssize(results), techniqueCount);
        for (const auto& [id, result] : results) {
            const Technique technique = techniqueFromId(id).value();
            const Example example = exampleOf(technique);
            QVERIFY2(example.step.technique == technique, id);
            QCOMPARE(changesOf(example.step), result);
            QCOMPARE_GE(example.step.difficulty, entryOf(technique).least());
            QCOMPARE_LE(example.step.difficulty, entryOf(technique).most);
            verifyProvenAndTrue(example);
        }
    }

    void theManualListsEveryTechnique()
    {
        const QByteArray page = readFile(sourcePath("docs/techniques.md"));
        for (Technique technique : allTechniques) {
            const std::string id = '`' + std::string(techniqueId(technique)) + '`';
            QVERIFY2(page.contains(id.c_str()), id.c_str());
        }
    }

    void examplesArePositionsOfProperPuzzles()
    {
        for (const auto& [board, step] : allExamples()) {
            Grid clues;
            for (Cell cell : board.clueCells())
                clues.set(cell, board.grid()[cell]);
            const Outcome outcome = solveExactly(clues);
            QVERIFY(outcome.verdict == Verdict::Unique);
            for (Cell cell : CellSet::all())
                QVERIFY(board.grid()[cell] == outcome.solution[cell]
                        || board.has({cell, *outcome.solution[cell]}));
        }
    }

    void everyPatternInRandomPuzzlesIsProvenAndTrue()
    {
        const std::vector<Example> samples = patternSamples(200);
        QVERIFY(samples.size() > 1000);
        for (const Example& sample : samples)
            verifyProvenAndTrue(sample);
    }

    void nothingIsFoundOnAnEmptyOrAFullBoard()
    {
        const Board full(solveExactly(Grid()).solution);
        for (Technique technique : allTechniques)
            for (const Board& board : {Board(), full})
                QVERIFY(isChainOrNet(technique) || stepsOf(technique, board).empty());
    }
};

CROSSHATCH_TEST_SUITE(TechniquesTest)

} // namespace crosshatch::internal

#include "techniques_test.moc"
