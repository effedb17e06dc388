#include "core/drill/drill.h"
#include "core/drill/seeds.h"
#include "core/exact/solver.h"
#include "core/path/hints.h"
#include "core/path/walkthrough.h"
#include "core/rating/cheapest_first.h"
#include "core/rating/estimate.h"
#include "core/rating/rating.h"
#include "core/techniques/exotic/exocet.h"
#include "tests/checker/path_checker.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <set>

namespace crosshatch::internal {

class ExoticTest : public QObject {
    Q_OBJECT

    static Board afterBasics(const Grid& puzzle)
    {
        Limits basics;
        for (Technique technique : allTechniques)
            if (!isBasic(technique))
                basics.techniques.erase(technique);
        return solveSinglesFirst(Board(puzzle), basics).board;
    }

    static int linesOf(std::span<const Step> steps)
    {
        int lines = 0;
        for (const Step& step : steps)
            for (const Branch& branch : step.branches)
                lines += static_cast<int>(branch.steps.size()) + linesOf(branch.steps);
        return lines;
    }

    static bool hasPattern(const Walkthrough& walk)
    {
        return std::ranges::any_of(
            walk.steps, [](const Step& step) { return exoticPatternIn(step).has_value(); });
    }

    /// Our own puzzles that need nested nets.
    static std::vector<Grid> beyondTheScale()
    {
        std::vector<Grid> puzzles;
        for (const QByteArray& line : readFile(dataPath("pinned.tsv")).split('\n'))
            if (line.split('\t').value(1).toDouble() > 9.55)
                puzzles.push_back(gridOf(line.left(Cell::count).toStdString()));
        return puzzles;
    }

private slots:
    void everyStepInDisguisedPositionsIsProvenAndTrue()
    {
        Random random(1);
        for (Technique lesson : allTechniques)
            for (int round = 0; round < 4 && isExotic(lesson); ++round) {
                const Board board = drillFor(lessonOn(lesson), random).board;
                const Grid solution = solveExactly(board.grid()).solution;
                for (Technique technique : allTechniques)
                    for (const Step& step :
                         isExotic(technique) ? stepsOf(technique, board) : std::vector<Step>())
                        QCOMPARE(flawInPath({&step, 1}, board, solution).value_or("").c_str(), "");
            }
    }

    void aPatternWithAPartMissingIsRejected()
    {
        for (Technique technique : allTechniques) {
            if (!isExotic(technique))
                continue;
            const Example example = exampleOf(technique);
            Step lacksCell = example.step;
            lacksCell.marks.front().cells.erase(lacksCell.marks.front().cells.first());
            Step lacksDigit = example.step;
            for (Mark& mark : lacksDigit.marks)
                mark.digits.erase(example.step.marks.front().digits.first());
            Step lacksMark = example.step;
            lacksMark.marks.erase(lacksMark.marks.begin());
            for (const Step& spoilt : {lacksCell, lacksDigit, lacksMark})
                QVERIFY2(flawIn(spoilt, example.board), techniqueId(technique).data());
        }
    }

    void everyRuleOfAnExocetHoldsUnderAnySupposition()
    {
        std::set<ExocetRule::Kind> seen;
        for (const ExamplePosition& seed : seedsOf(Technique::Exocet)) {
            const Board board = boardOf(seed);
            const Exocet exocet = exocetsOn(board).front();
            for (Candidate supposed :
                 CandidateSet(board) & CandidateSet(exocet.band(), exocet.digits)) {
                Board now = board;
                now.place(supposed);
                if (!Propagator(now).deadEnds().empty())
                    continue;
                for (const ExocetRule& rule : rulesThatApply({&exocet, 1}, now, true))
                    seen.insert(rule.kind);
                const CandidateSet possible = Propagator(now).possible();
                for (const PatternLink& link : exocetLinks(exocet, board)) {
                    if (link.premises.intersects(possible)
                        || !link.victims.intersects(CandidateSet(now)))
                        continue;
                    Step step = link.evidence(now);
                    step.removed = {(link.victims & CandidateSet(now)).first()};
                    QCOMPARE(flawIn(step, now).value_or("").c_str(), "");
                }
            }
        }
        QCOMPARE_GE(seen.size(), 7U);
    }

    void anOrdinaryPathHasNone()
    {
        std::mt19937 random(1);
        for (int count = 0; count < 100; ++count) {
            const Grid puzzle = randomPuzzle(random);
            QVERIFY(rate(puzzle).value().hardest == Technique::ForcingNet
                    || !hasPattern(walkThrough(Board(puzzle))));
        }
    }

    void hintsListNoneBesideTheBasics()
    {
        const Example example = exampleOf(Technique::SkLoop);
        const auto listsLoop = [](const Board& board) {
            return std::ranges::count(availableSteps(board), Technique::SkLoop, &Step::technique)
                   > 0;
        };
        QVERIFY(listsLoop(example.board));
        Board withSingle = example.board;
        const Cell cell = (withSingle.openCells() - example.step.marks.front().cells
                           - CandidateSet(example.step.removed).cells())
                              .first();
        for (Digit digit :
             withSingle.candidates(cell) - *solveExactly(withSingle.grid()).solution[cell])
            withSingle.remove({cell, digit});
        QVERIFY(!listsLoop(withSingle));
    }

    void aRatingBeyondTheScaleIsTheSameInEveryDisguise()
    {
        std::mt19937 random(1);
        const std::vector<Grid> puzzles = beyondTheScale();
        QVERIFY(!puzzles.empty());
        for (const Grid& puzzle : puzzles)
            for (int round = 0; round < 3; ++round)
                QCOMPARE(estimateDifficulty(Board(GridPermutation(random)(puzzle)), {}).value(),
                         rate(puzzle).value().difficulty);
    }

    void theKnownPatternsAreFound()
    {
        if (!QFile::exists(corpusPath("patterns.tsv")))
            QSKIP("The corpus is absent");
        for (const QString& line :
             QString(readFile(corpusPath("patterns.tsv"))).split('\n', Qt::SkipEmptyParts)) {
            const QStringList fields = line.split('\t');
            const QString id = fields[0].endsWith("exocet")     ? "exocet"
                               : fields[0].endsWith("firework") ? "fireworks"
                                                                : fields[0];
            CandidateSet wanted;
            for (const QString& item : fields[2].split(' '))
                wanted.insert({Cell::at(item[1].digitValue() - 1, item[3].digitValue() - 1),
                               Digit::fromValue(item[6].digitValue())});
            const std::vector<Step> steps = stepsOf(techniqueFromId(id.toStdString()).value(),
                                                    afterBasics(gridOf(fields[1].toStdString())));
            QVERIFY2(std::ranges::any_of(steps,
                                         [&](const Step& step) {
                                             return CandidateSet(step.removed).contains(wanted);
                                         }),
                     qPrintable(line));
        }
    }

    void theHardestPuzzlesHaveShortPathsThroughPatterns_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("mostLines");
        QTest::newRow("hardest") << "HardestDatabase110626.txt" << 200;
        QTest::newRow("tridagons") << "tridagons.sdm" << 60;
    }

    void theHardestPuzzlesHaveShortPathsThroughPatterns()
    {
        QFETCH(QString, name);
        QFETCH(int, mostLines);
        if (!QFile::exists(corpusPath(name)))
            QSKIP("The corpus is absent");
        constexpr int count = 10;
        const QByteArrayList lines = readFile(corpusPath(name)).split('\n').mid(2);
        std::mt19937 random(1);
        int inNets = 0;
        int named = 0;
        for (int index = 0; index < count; ++index) {
            const Grid puzzle = GridPermutation(random)(
                gridOf(lines[index * lines.size() / count].left(Cell::count).toStdString()));
            const Walkthrough walk = walkThrough(Board(puzzle));
            QVERIFY(walk.ending == Ending::Solved);
            QCOMPARE(
                flawInPath(walk.steps, Board(puzzle), walk.outcome.solution).value_or("").c_str(),
                "");
            inNets += linesOf(walk.steps);
            named += hasPattern(walk) ? 1 : 0;
        }
        QCOMPARE_LE(inNets, mostLines * count);
        QCOMPARE_GE(named, 8);
    }
};

CROSSHATCH_TEST_SUITE(ExoticTest)

} // namespace crosshatch::internal

#include "exotic_test.moc"
