#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/picture/likeliest_reading.h"

namespace crosshatch::internal {

/// What the rules of Sudoku may and may not do to what the cells look like.
class RulesTest : public QObject {
    Q_OBJECT

    /// Black print on white that looks like `value`, and with the given chance like `other`.
    static SeenCell printed(int value, int other = 0, float chance = 0)
    {
        SeenCell cell{
            .handwriting = -10, .ground = {255, 0, 0}, .height = 0.5, .strokeWidth = 0.08F};
        cell.chances.fill(1e-8F);
        cell.chances[other] += chance;
        cell.chances[value] = 1 - chance;
        return cell;
    }

    static SeenCell written(int value, int other = 0, float chance = 0)
    {
        SeenCell cell = printed(value, other, chance);
        cell.handwriting = 10;
        return cell;
    }

    /// The easy sample with one cell changed. Its r1c1 is blank and hides a 2, and its r1c3 is a 4.
    static GridReading readingWith(Cell changed, const SeenCell& look)
    {
        SeenGrid grid;
        for (Cell cell : CellSet::all())
            grid.cells[cell] = cell == changed ? look : printed(gridOf(sample::easy).value(cell));
        return likeliestReadingOf(grid);
    }

    static constexpr Cell blank = Cell::at(0, 0);
    static constexpr Cell clue = Cell::at(0, 2);

private slots:
    void anUnclearClueThatClashesIsCorrectedAndMarked()
    {
        const GridReading reading = readingWith(clue, printed(9, 4, 0.05F));
        QCOMPARE(reading.position, Position{gridOf(sample::easy)});
        QCOMPARE(reading.corrected, CellSet{clue});
        QVERIFY(reading.doubtful.empty());
    }

    void aClearMisprintIsKeptAndDoubted()
    {
        const GridReading reading = readingWith(clue, printed(9));
        QCOMPARE(reading.position.clues.value(clue), 9);
        QVERIFY(reading.corrected.empty());
        QVERIFY(reading.doubtful.contains(clue));
    }

    void oneSolutionDoesNotSettleAFaintClue()
    {
        const GridReading reading = readingWith(blank, printed(0, 2, 0.45F));
        QVERIFY((reading.doubtful | reading.corrected).contains(blank));
    }

    void aCellUnderAFingerIsInDoubt()
    {
        SeenCell finger = printed(0);
        finger.ground = {170, -20, 25};
        QVERIFY(readingWith(blank, finger).doubtful.empty());
        finger.patchiness = 80;
        QCOMPARE(readingWith(blank, finger).doubtful, CellSet{blank});
    }

    void aClueThatTheSymmetryLacksIsInDoubt()
    {
        const Grid symmetric = gridOf(
            "073000940002906008000130702000065000800000009000280000309027000200601800046000520");
        SeenGrid grid;
        for (Cell cell : CellSet::all())
            grid.cells[cell] = printed(symmetric.value(cell));
        QVERIFY(likeliestReadingOf(grid).doubtful.empty());
        const Cell lost = symmetric.filledCells().first();
        grid.cells[lost] = printed(0);
        QVERIFY(likeliestReadingOf(grid).doubtful.contains(lost));
    }

    void aPlayersMistakeIsKept()
    {
        const GridReading reading = readingWith(blank, written(3, 2, 0.05F));
        QCOMPARE(reading.position.clues, gridOf(sample::easy));
        QCOMPARE(reading.position.entries.value(blank), 3);
        QVERIFY(reading.corrected.empty());
        QCOMPARE(reading.doubtful, CellSet{blank});
    }

    void aScrawlThatCouldBeEitherIsReadAsRightAndMarked()
    {
        const GridReading reading = readingWith(blank, written(7, 2, 0.45F));
        QCOMPARE(reading.position.entries.value(blank), 2);
        QCOMPARE(reading.corrected, CellSet{blank});
    }
};

CROSSHATCH_TEST_SUITE(RulesTest)

} // namespace crosshatch::internal

#include "rules_test.moc"
