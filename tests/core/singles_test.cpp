#include "core/path/walkthrough.h"
#include "core/techniques/singles.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {
namespace {

Walkthrough walkBySingles(std::string_view sdm, SinglesOrder order = SinglesOrder::NakedFirst)
{
    return walkThrough(Board(gridOf(sdm)), {TechniqueSet::singles(), order});
}

/// By trying every subset of the digit's holders.
int leastWitnessesNeeded(const Board& board, Digit digit, CellSet toRuleOut)
{
    const CellSet holderSet = board.cellsHolding(digit);
    const std::vector<Cell> holders(holderSet.begin(), holderSet.end());
    int least = 9;
    for (unsigned subset = 0; subset < 1U << holders.size(); ++subset) {
        CellSet seen;
        for (std::size_t index = 0; index < holders.size(); ++index)
            if ((subset >> index & 1) != 0)
                seen |= peersOf(holders[index]);
        if (seen.contains(toRuleOut))
            least = std::min(least, std::popcount(subset));
    }
    return least;
}

} // namespace

class SinglesTest : public QObject {
    Q_OBJECT

private slots:
    void bothOrdersReachTheSolution()
    {
        for (SinglesOrder order : {SinglesOrder::NakedFirst, SinglesOrder::HiddenFirst}) {
            const Walkthrough walk = walkBySingles(sample::easy, order);
            Board board(gridOf(sample::easy));
            for (const Step& step : walk.steps)
                applyStep(step, board);
            QCOMPARE(board.grid().toSdm(), sample::easySolution);
            QCOMPARE(walk.ending, Ending::Solved);
            QCOMPARE(walk.steps.front().technique == Technique::NakedSingle,
                     order == SinglesOrder::NakedFirst);
        }
    }

    void hiddenSinglesNameTheFewestWitnesses()
    {
        Board board(gridOf(sample::easy));
        for (const Step& taken : walkBySingles(sample::easy).steps) {
            AllSteps all;
            findHiddenSingles(board, all);
            QVERIFY(!all.found.empty());
            for (const Step& step : all.found) {
                const Mark witnesses = mergedMarks(step, Role::Witness);
                const CellSet others =
                    (cellsOf(mergedMarks(step, Role::Focus).houses) & board.openCells())
                    - step.placed->cell;
                QVERIFY(board.cellsHolding(step.placed->digit).contains(witnesses.cells));
                QVERIFY(cellsOf(witnesses.houses).contains(others));
                QCOMPARE(witnesses.cells.size(),
                         leastWitnessesNeeded(board, step.placed->digit, others));
            }
            applyStep(taken, board);
        }
    }

    void aNakedSingleHasOneWitnessForEachOtherDigit()
    {
        const Step step = walkBySingles(sample::easy).steps.front();
        const Mark witnesses = mergedMarks(step, Role::Witness);
        QCOMPARE(witnesses.cells.size(), 8);
        QVERIFY(witnesses.digits == DigitSet::all() - step.placed->digit);
        QVERIFY(peersOf(step.placed->cell).contains(witnesses.cells));
    }

    void aCandidateWithoutWitnessIsShownAsRemovedEarlier()
    {
        Board board;
        for (Digit digit : DigitSet::all() - Digit(0))
            board.remove({Cell(0), digit});
        const Step step = explainCell(board, Cell(0));
        QVERIFY(mergedMarks(step, Role::Witness).cells.empty());
        QCOMPARE(mergedMarks(step, Role::RemovedEarlier).digits.size(), 8);
    }

    void hardUnsolvableAndAmbiguousPuzzlesEndDifferently()
    {
        QCOMPARE(walkBySingles(sample::hard).ending, Ending::Stuck);
        QCOMPARE(walkBySingles(sample::unsolvable).ending, Ending::Unsolvable);
        QCOMPARE(walkBySingles(sample::ambiguous).ending, Ending::Ambiguous);
    }

    void aDeadEndIsShownWithItsEvidence()
    {
        const Walkthrough walk = walkBySingles("000000009" + std::string(63, '0') + "123456780");
        QVERIFY(walk.contradiction);
        QVERIFY(mergedMarks(*walk.contradiction, Role::Focus).cells == CellSet{Cell(80)});
        QCOMPARE(mergedMarks(*walk.contradiction, Role::Witness).cells.size(), 9);
    }
};

CROSSHATCH_TEST_SUITE(SinglesTest)

} // namespace crosshatch::internal

#include "singles_test.moc"
