#include "core/board/candidate_set.h"
#include "core/catalogue/catalogue.h"
#include "core/drill/lesson_example.h"
#include "core/exact/solver.h"
#include "core/path/pattern_cases.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {
namespace {

/// Whether the placements fit the board one after another, and then rule out what the case says.
bool playsAsTold(const PatternCase& each, Board board)
{
    const std::vector<Candidate> placements = each.placements();
    for (Candidate placed : placements) {
        if (!board.has(placed))
            return false;
        applyStep({.placed = placed}, board);
    }
    if (const std::optional<Mark>& end = each.deadEnd)
        return end->houses.empty()
                   ? board.candidates(end->cells.first()).empty()
                   : !board.placesFor(end->digits.first()).intersects(cellsOf(end->houses));
    return std::ranges::none_of(each.struck, [&](Candidate victim) {
        return board.has(victim) || std::ranges::count(placements, victim) > 0;
    });
}

bool isTrueIn(const PatternCase& each, const Grid& solution)
{
    return std::ranges::all_of(
        each.placements(), [&](Candidate placed) { return solution[placed.cell] == placed.digit; });
}

bool mustBeAvoided(const Step& step)
{
    return familyOf(step.technique) == Family::Uniqueness
           && step.technique != Technique::BugPlusOne;
}

} // namespace

class PatternCasesTest : public QObject {
    Q_OBJECT

private slots:
    void exactlyOneCaseIsTrueAndEachStrikesTheSame()
    {
        int played = 0;
        for (const auto& [board, step] : patternSamples(60)) {
            const std::vector<PatternCase> cases = casesOfPattern(step, board);
            if (cases.empty())
                continue;
            ++played;
            const Grid solution = solveExactly(board.clues()).solution;
            int trueCases = 0;
            for (const PatternCase& each : cases) {
                trueCases += isTrueIn(each, solution) ? 1 : 0;
                if (mustBeAvoided(step))
                    continue;
                QVERIFY2(each.deadEnd || each.struck == step.removed,
                         techniqueId(step.technique).data());
                QVERIFY2(playsAsTold(each, board), techniqueId(step.technique).data());
            }
            QCOMPARE(trueCases, mustBeAvoided(step) ? 0 : 1);
        }
        QVERIFY(played > 500);
    }

    void everyCaseSupposesSomethingEvenWhileSinglesAreLeft()
    {
        std::mt19937 random(1);
        int played = 0;
        for (int round = 0; round < 10; ++round) {
            const Board board(randomPuzzle(random));
            for (const Step& step : stepsOf(Technique::SueDeCoq, board))
                for (const PatternCase& each : casesOfPattern(step, board)) {
                    QVERIFY(!each.supposed.empty());
                    ++played;
                }
        }
        QVERIFY(played > 0);
    }

    void anXWingHasTwoDiagonalsAndAPairTwoOrders()
    {
        for (Technique technique :
             {Technique::XWing, Technique::NakedPair, Technique::HiddenPair}) {
            const auto [board, step] = exampleOf(technique);
            const std::vector<PatternCase> cases = casesOfPattern(step, board);
            QCOMPARE(cases.size(), 2U);
            const Mark base = mergedMarks(step, Role::Base);
            QVERIFY((CandidateSet(cases[0].placements()) | CandidateSet(cases[1].placements()))
                    == CandidateSet(base.cells, base.digits));
        }
    }

    void aWingHasTheTwoValuesOfItsPivot()
    {
        const auto [board, step] = exampleOf(Technique::XyWing);
        const Cell pivot = mergedMarks(step, Role::Base).cells.first();
        DigitSet values;
        for (const PatternCase& each : casesOfPattern(step, board)) {
            QCOMPARE(each.supposed.size(), 1U);
            QVERIFY(each.supposed.front().cell == pivot);
            values.insert(each.supposed.front().digit);
        }
        QVERIFY(values == board.candidates(pivot));
    }

    void everyLessonUpToChainsHasExamplesWithCasesToPlay()
    {
        Random random(1);
        for (const Lesson& lesson : lessons())
            for (int round = 0; round < 3 && lesson.hasDrill(); ++round) {
                const auto [board, step] = lessonExampleFor(lesson, random);
                QCOMPARE(step.technique, lesson.technique);
                QCOMPARE(casesOfPattern(step, board).size() >= 2,
                         !isSingle(step.technique) && lesson.chapter < Chapter::Chains);
                if (familyOf(step.technique) == Family::Fish)
                    QVERIFY(allRows.contains(mergedMarks(step, Role::Base).houses));
            }
    }
};

CROSSHATCH_TEST_SUITE(PatternCasesTest)

} // namespace crosshatch::internal

#include "pattern_cases_test.moc"
