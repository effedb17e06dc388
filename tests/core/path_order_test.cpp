#include "core/path/hints.h"
#include "core/rating/board_outcome.h"
#include "core/rating/rating.h"
#include "core/techniques/singles.h"
#include "tests/checker/path_checker.h"
#include "tests/checker/path_rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace crosshatch::internal {

class PathOrderTest : public QObject {
    Q_OBJECT

    static inline const WalkOptions natural{.order = SinglesOrder::Natural};

    static std::vector<Step> singlesOn(const Board& board)
    {
        return availableSteps(board, TechniqueSet::singles());
    }

private slots:
    void theNaturalOrderCrossHatchesOneDigitAtATime()
    {
        std::mt19937 random(1);
        PathCounts counts;
        PathCounts nakedFirst;
        for (int round = 0; round < 40; ++round) {
            const Board start(randomPuzzle(random));
            const Walkthrough walk = walkThrough(start, natural);
            QCOMPARE(flawInPath(walk.steps, start, walk.outcome.solution).value_or(""), "");
            counts.add(walk.steps, start);
            nakedFirst.add(walkThrough(start, {TechniqueSet::singles()}).steps, start);
        }
        QCOMPARE_GT(counts.nakedSingles, 0);
        QCOMPARE(counts.nakedBeforeBox, 0);
        QCOMPARE_GT(counts.couldStayOnDigit, 100);
        QCOMPARE(counts.stayedOnDigit, counts.couldStayOnDigit);
        QCOMPARE_GT(nakedFirst.nakedBeforeBox, 0);
        QCOMPARE_LT(2 * nakedFirst.stayedOnDigit, nakedFirst.couldStayOnDigit);
    }

    void theEasiestKindOfSingleComesFirstAndTheNearestOfEquals()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 10; ++round) {
            Board board(randomPuzzle(random));
            Cell previous(0);
            for (const Step& step :
                 walkThrough(board, {TechniqueSet::singles(), natural.order}).steps) {
                const bool isCrossHatch = step.difficulty == boxSingleDifficulty;
                QVERIFY(!isCrossHatch || mergedMarks(step, Role::Focus).houses.first().isBox());
                for (const Step& other : singlesOn(board)) {
                    QCOMPARE_LE(step.difficulty, other.difficulty);
                    if (other.difficulty == step.difficulty
                        && (!isCrossHatch || other.placed->digit == step.placed->digit))
                        QCOMPARE_LE(distanceBetween(previous, step.placed->cell),
                                    distanceBetween(previous, other.placed->cell));
                }
                previous = step.placed->cell;
                applyStep(step, board);
            }
        }
    }

    void aWalkAndAHintGoOnFromTheDigitPlacedLast()
    {
        Board board(gridOf(sample::easy));
        const std::vector<Step> steps = walkThrough(board, natural).steps;
        int changedByContext = 0;
        for (std::size_t index = 0; index + 1 < steps.size(); ++index) {
            applyStep(steps[index], board);
            const WalkContext context{.lastPlaced = steps[index].placed};
            const Step next = walkThrough(board, natural, {}, {}, context).steps.front();
            QVERIFY(availableSteps(board, TechniqueSet::singles(), {}, context).front() == next);
            // After a house's last cell, only the whole walk knows which digit that interrupted.
            QVERIFY(next == steps[index + 1] || steps[index].difficulty == lastCellDifficulty);
            changedByContext += next != singlesOn(board).front();
        }
        QCOMPARE_GT(changedByContext, 10);
    }

    void noChainIsUsedWhereTheBasicsLeadToAPlacement()
    {
        std::mt19937 random(3);
        const Grid reported = gridOf(
            "907500040000603010000700000600000250001000700084000003000009000020408000030007409");
        PathCounts counts;
        counts.add(walkThrough(Board(reported)).steps, Board(reported));
        for (int round = 0; round < 100; ++round) {
            const Board start(round < 3 ? GridPermutation(random)(reported) : randomPuzzle(random));
            counts.add(walkThrough(start, {.order = static_cast<SinglesOrder>(round % 3)}).steps,
                       start);
        }
        QCOMPARE_GT(counts.hardSteps, 40);
        QCOMPARE(counts.needlessHardSteps, 0);
    }

    void aChainThatCouldWaitIsCounted()
    {
        Board board = exampleOf(Technique::Pointing).board;
        const Step hard{.technique = Technique::XChain, .difficulty = 65};
        PathCounts counts;
        counts.add({&hard, 1}, board);
        QCOMPARE(counts.needlessHardSteps, 1);
    }

    void theHardestTechniqueIsInThePath()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 150; ++round) {
            const Grid puzzle = randomPuzzle(random);
            const Technique hardest = rate(puzzle).value().hardest;
            // Naked singles, if they come first, may leave no hidden one to be found.
            const int orders = hardest == Technique::HiddenSingle ? 2 : 3;
            const std::array order{SinglesOrder::Natural, SinglesOrder::HiddenFirst,
                                   SinglesOrder::NakedFirst};
            const Walkthrough walk = walkThrough(Board(puzzle), {.order = order[round % orders]});
            QVERIFY2(std::ranges::count(walk.steps, hardest, &Step::technique) > 0,
                     puzzle.toSdm().c_str());
        }
    }

    void aKnownOutcomeOfTheCluesGivesTheSameVerdict()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 100; ++round) {
            const Grid proper = gridOf(sample::hard);
            Position position{round % 2 == 0 ? proper : withTypo(random, proper)};
            Grid filled = position.clues;
            const Cell cell = *std::next(Board(proper).openCells().begin(), round % 50);
            const Digit digit(static_cast<int>(random() % Digit::count));
            position.entries.set(cell, digit);
            filled.set(cell, digit);
            const Outcome clues = solveExactly(position.clues);
            QCOMPARE(outcomeOf(Board(position), clues).outcome.verdict,
                     solveExactly(filled).verdict);
        }
    }

    void aKnownOutcomeIsNotWorkedOutAgain()
    {
        const WalkContext unsolvable{.cluesOutcome = Outcome()};
        const Walkthrough walk = walkThrough(Board(gridOf(sample::easy)), {}, {}, {}, unsolvable);
        QCOMPARE(walk.outcome.verdict, Verdict::None);
    }
};

CROSSHATCH_TEST_SUITE(PathOrderTest)

} // namespace crosshatch::internal

#include "path_order_test.moc"
