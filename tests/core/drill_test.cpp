#include "core/drill/drill.h"
#include "core/drill/seeds.h"
#include "core/exact/solver.h"
#include "core/path/natural_order.h"
#include "core/rating/rating.h"
#include "tests/checker/checker.h"
#include "tests/support/suite.h"

#include <set>

namespace crosshatch::internal {
namespace {

bool keepsItsOneSolution(const Board& board)
{
    const Outcome outcome = solveExactly(board.clues());
    return outcome.verdict == Verdict::Unique
           && std::ranges::all_of(CellSet::all(), [&](Cell cell) {
                  const Digit digit = *outcome.solution[cell];
                  return board.grid()[cell] == digit || board.has({cell, digit});
              });
}

Difficulty easiestSingleOn(const Board& board)
{
    return NaturalOrder(std::nullopt).takeSingle(board).value_or(Step()).difficulty;
}

} // namespace

class DrillTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedIsSoundAndHasNoSingle()
    {
        for (Technique technique : allTechniques) {
            QVERIFY(isSingle(technique) || seedsOf(technique).size() >= 8);
            for (const ExamplePosition& seed : seedsOf(technique)) {
                QVERIFY2(keepsItsOneSolution(boardOf(seed)), seed.cells.data());
                QCOMPARE(easiestSingleOn(boardOf(seed)), 0);
            }
        }
    }

    void everyLessonWithADrillHasWholePuzzlesThatNeedIt()
    {
        Random random(2);
        for (const Lesson& lesson : lessons()) {
            if (!lesson.hasDrill())
                continue;
            const Grid puzzle = wholePuzzleFor(lesson, random);
            QCOMPARE(solveExactly(puzzle).verdict, Verdict::Unique);
            QCOMPARE(rate(puzzle)->hardest, lesson.technique);
            QVERIFY(rate(puzzle)->difficulty >= lesson.single);
            QVERIFY(wholePuzzleFor(lesson, random) != puzzle);
        }
    }

    void everyLessonHasNewDrillsInWhichItsTechniqueApplies()
    {
        Random random(1);
        std::set<std::string> seen;
        for (const Lesson& lesson : lessons())
            for (int round = 0; round < 3; ++round) {
                const Example drill = drillFor(lesson, random);
                QVERIFY2(keepsItsOneSolution(drill.board), lesson.id().data());
                QCOMPARE(easiestSingleOn(drill.board), lesson.single);
                QCOMPARE(&lessonOn(drill.step.technique, drill.step.difficulty), &lesson);
                QCOMPARE(flawIn(drill.step, drill.board), Flaw());
                QVERIFY(seen.insert(drill.board.grid().toSdm()).second);
            }
    }

    void lessonsHaveTheirOwnIdsAndChaptersDoNotResume()
    {
        std::set<std::string_view> ids;
        for (const Lesson& lesson : lessons())
            QVERIFY(ids.insert(lesson.id()).second);
        QVERIFY(std::ranges::is_sorted(lessons(), {}, &Lesson::chapter));
    }
};

CROSSHATCH_TEST_SUITE(DrillTest)

} // namespace crosshatch::internal

#include "drill_test.moc"
