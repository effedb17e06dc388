#include "core/generate/draft.h"
#include "core/repair/diagnosis.h"
#include "core/repair/plausibility.h"
#include "core/repair/questions.h"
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

/// Answers every question from `original`, and gives the repairs that are then left.
std::vector<Repair> repairsAfterComparing(const Grid& entry, const Grid& original)
{
    KnownCells known{.original = original};
    std::vector<Repair> repairs = findRepairs(entry);
    while (const std::optional<Cell> cell = nextQuestion(repairs, known)) {
        known.cells.insert(*cell);
        repairs = findRepairs(entry, known);
    }
    return repairs;
}

} // namespace

class RepairTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfSlipIsUndoneAndEveryRepairIsSound()
    {
        Random random(1);
        for (int round = 0; round < roundsOf(3); ++round) {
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
        for (int round = 0; round < roundsOf(4); ++round) {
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
        for (int round = 0; round < roundsOf(5); ++round) {
            const Grid puzzle = Draft(Symmetry::Rotate180, random).puzzle();
            const Grid entry = noticeablyMistyped(puzzle, Slip::MissingClue, random);
            const CellSet missing = differingCells(entry, puzzle);
            // The centre is its own partner.
            if (!missing.contains(Cell::at(4, 4)))
                QVERIFY(diagnose(entry)->suspects.contains(missing));
        }
    }

    void pairsOfSlipsAreUndoneAndTheListStaysShort()
    {
        Random random(5);
        for (int round = 0; round < roundsOf(6); ++round) {
            const Grid puzzle = Draft(Symmetry::Rotate180, random).puzzle();
            const Grid entry = mistypeSeveral(puzzle, 2, random);
            const std::vector<Repair> all = findRepairs(entry);
            QVERIFY2(std::ranges::count(all, puzzle, &Repair::mended) == 1, entry.toSdm().c_str());

            const Diagnosis diagnosis = *diagnose(entry);
            const auto isPair = [](const Repair& repair) { return repair.fixes.size() == 2; };
            QVERIFY(std::ranges::count_if(diagnosis.repairs, isPair) <= 10);
            CellSet toCompare;
            for (Cell cell : diagnosis.toCompare)
                toCompare.insert(cell);
            QCOMPARE(toCompare.size(), std::ssize(diagnosis.toCompare));
            for (const Repair& repair : diagnosis.repairs) {
                QCOMPARE(findSolutions(repair.mended, 2).size(), 1U);
                QVERIFY(differingCells(entry, repair.mended).intersects(toCompare));
            }
        }
    }

    void aPairThatRestoresSymmetryOutranksASingleSlipThatFits()
    {
        const Grid entry = gridOf(std::string(sample::easy).replace(8, 1, "0").replace(38, 1, "1"));
        const std::vector<Repair> repairs = diagnose(entry)->repairs;
        const auto single = std::ranges::find_if(
            repairs, [](const Repair& repair) { return repair.fixes.size() == 1; });
        QVERIFY(single != repairs.end());
        QVERIFY(std::ranges::find(repairs, gridOf(sample::easy), &Repair::mended) < single);
    }

    void questionsLeadToTheOriginal_data()
    {
        const std::string twoSlips(sample::twoSlips);
        QTest::addColumn<QByteArray>("entry");
        QTest::newRow("two digits") << QByteArray::fromStdString(twoSlips);
        QTest::newRow("two shifts")
            << QByteArray::fromStdString(std::string(sample::easy).erase(45, 1).erase(0, 1) + "00");
        QTest::newRow("a digit within a shift") << QByteArray::fromStdString(
            std::string(sample::easy).replace(61, 1, "5").erase(45, 1) + '0');
    }

    void questionsLeadToTheOriginal()
    {
        QFETCH(QByteArray, entry);
        const std::vector<Repair> left =
            repairsAfterComparing(gridOf(entry.toStdString()), gridOf(sample::easy));
        QVERIFY(!left.empty());
        QCOMPARE(left.front().mended.toSdm(), sample::easy);
    }

    void aKnownCellLeavesRoomForTwoMoreSlips()
    {
        const Grid original = gridOf(sample::easy);
        const Grid entry = gridOf(std::string(sample::twoSlips).replace(2, 1, "6"));
        QCOMPARE(std::ranges::count(findRepairs(entry), original, &Repair::mended), 0);
        const std::vector<Repair> repairs = findRepairs(entry, {{Cell(2)}, original});
        QCOMPARE(std::ranges::count(repairs, original, &Repair::mended), 1);
        for (const Repair& repair : repairs)
            QCOMPARE(repair.mended[Cell(2)], original[Cell(2)]);
    }

    void variantsAreNamedAndNotSuspected()
    {
        QVERIFY(variantOf(gridOf(sample::windoku)) == Variant::Windoku);
        const Diagnosis diagnosis = *diagnose(gridOf(sample::sudokuX));
        QVERIFY(diagnosis.variant == Variant::Diagonal);
        QVERIFY(diagnosis.suspects.empty() && diagnosis.toCompare.empty());
        QVERIFY(diagnosis.repairs.empty());
        for (const VerdictCase& known : verdictCases())
            QVERIFY(!variantOf(known.puzzle));
    }

    void aClassicPuzzleThatLacksAClueIsNoVariant()
    {
        Random random(6);
        for (int round = 0; round < 10; ++round) {
            const Grid puzzle = Draft(Symmetry::None, random).puzzle();
            for (Cell cell : puzzle.filledCells())
                QVERIFY(!variantOf(puzzle.only(CellSet::all() - cell)));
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
        // Further cases of one kind are numbered.
        std::erase_if(cases, [](const VerdictCase& known) {
            return known.name.split('_').last().toInt() > roundsOf(10);
        });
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
