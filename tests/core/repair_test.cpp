#include "core/generate/draft.h"
#include "core/repair/diagnosis.h"
#include "core/repair/plausibility.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/suite.h"
#include "tests/support/typist.h"

#include <algorithm>
#include <set>

namespace crosshatch::internal {
namespace {

Grid noticeablyMistyped(const Grid& puzzle, Slip slip, Random& random)
{
    for (;;) {
        const std::optional<Grid> entry = mistype(puzzle, slip, random);
        if (entry && solveExactly(*entry).verdict != Verdict::Unique)
            return *entry;
    }
}

std::set<std::string> mendedGrids(const Diagnosis& diagnosis)
{
    std::set<std::string> grids;
    for (const Repair& repair : diagnosis.repairs)
        grids.insert(repair.mended.toSdm());
    return grids;
}

} // namespace

class RepairTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfSlipIsUndoneAndEveryRepairIsSound()
    {
        Random random(1);
        for (int round = 0; round < 15; ++round) {
            const Grid puzzle = Draft(Symmetry::None, random).puzzle();
            for (Slip slip : everySlip) {
                const Diagnosis diagnosis = *diagnose(noticeablyMistyped(puzzle, slip, random));
                const std::set<std::string> mended = mendedGrids(diagnosis);
                QVERIFY2(mended.contains(puzzle.toSdm()), diagnosis.entry.toSdm().c_str());
                QCOMPARE(mended.size(), diagnosis.repairs.size());
                QVERIFY(
                    std::ranges::is_sorted(diagnosis.repairs, std::greater(), &Repair::likelihood));
                for (const Repair& repair : diagnosis.repairs)
                    QCOMPARE(findSolutions(repair.mended, 2).size(), 1U);
            }
        }
    }

    void everyChangeOfOneCellThatWorksIsListed()
    {
        Random random(2);
        for (int round = 0; round < 10; ++round) {
            const Grid entry = noticeablyMistyped(Draft(Symmetry::None, random).puzzle(),
                                                  Slip::WrongDigit, random);
            const std::set<std::string> mended = mendedGrids(*diagnose(entry));
            for (Cell cell : CellSet::all()) {
                for (int value = 0; value <= Digit::count; ++value) {
                    Grid changed = entry;
                    changed.setValue(cell, value);
                    QCOMPARE(mended.contains(changed.toSdm()),
                             solveExactly(changed).verdict == Verdict::Unique);
                }
            }
        }
    }

    void symmetryShowsWhereAClueWasLeftOut()
    {
        Random random(3);
        for (int round = 0; round < 10; ++round) {
            const Grid puzzle = Draft(Symmetry::Rotate180, random).puzzle();
            const Grid entry = noticeablyMistyped(puzzle, Slip::MissingClue, random);
            const CellSet missing = differingCells(entry, puzzle);
            // The centre is its own partner.
            if (!missing.contains(Cell::at(4, 4)))
                QVERIFY(diagnose(entry)->suspects.contains(missing));
        }
    }

    void aSpareClueMakesAPuzzleLessPlausible()
    {
        Random random(4);
        Draft draft(Symmetry::None, random);
        const double minimal = plausibilityOf(draft.puzzle());
        draft.reveal((CellSet::all() - draft.puzzle().filledCells()).first());
        QVERIFY(plausibilityOf(draft.puzzle()) < minimal / 100);
    }

    void aClueThatADoubledBlankOvertypedIsRestored()
    {
        const Grid puzzle = gridOf(std::string(sample::easy).replace(79, 2, "53"));
        const Grid entry = gridOf(puzzle.toSdm().erase(79, 1).insert(0, "0"));
        QVERIFY(mendedGrids(*diagnose(entry)).contains(puzzle.toSdm()));
    }

    void awkwardGridsGetTheirVerdict()
    {
        std::vector<VerdictCase> cases = verdictCases();
        cases.push_back({"all alike", gridOf(std::string(Cell::count, '1')), Verdict::None});
        for (const VerdictCase& known : cases) {
            const Diagnosis diagnosis = *diagnose(known.puzzle);
            QCOMPARE(diagnosis.verdict, known.verdict);
            QCOMPARE(diagnosis.solutions.empty(), known.verdict != Verdict::Multiple);
            QVERIFY(known.verdict != Verdict::Unique || diagnosis.repairs.empty());
        }
    }

    void solutionsAreCountedUpToTheLimit()
    {
        const Diagnosis two = *diagnose(gridOf(sample::ambiguous));
        QCOMPARE(two.solutions.size(), 2U);
        QVERIFY(!two.hasMoreSolutions);
        QCOMPARE(two.undecided, differingCells(two.solutions[0], two.solutions[1]));

        const Diagnosis countless = *diagnose(Grid());
        QCOMPARE(std::ssize(countless.solutions), Diagnosis::solutionLimit);
        QVERIFY(countless.hasMoreSolutions);
        QCOMPARE(countless.undecided, CellSet::all());
    }

    void aCancelledSearchGivesNothing()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!diagnose(gridOf(sample::unsolvable), stop.get_token()));
    }

    void cellsAreInsertedAndDeletedInReadingOrder()
    {
        const std::string full(sample::easySolution);
        QCOMPARE(withCellInserted(gridOf(full), Cell(7)).toSdm(),
                 std::string(full).insert(7, "0").substr(0, Cell::count));
        QCOMPARE(withCellDeleted(gridOf(full), Cell(7)).toSdm(),
                 std::string(full).erase(7, 1) + '0');
    }
};

CROSSHATCH_TEST_SUITE(RepairTest)

} // namespace crosshatch::internal

#include "repair_test.moc"
