#include "core/board/board.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void setsSpanBothHalvesOfTheirBits()
    {
        const CellSet cells{Cell(80), Cell(3), Cell(64), Cell(63)};
        QCOMPARE(cells.size(), 4);
        QCOMPARE(cells.first().index(), 3);
        QCOMPARE(cells.last().index(), 80);
        QVERIFY(std::vector<Cell>(cells.begin(), cells.end())
                == (std::vector{Cell(3), Cell(63), Cell(64), Cell(80)}));
        QCOMPARE((CellSet::all() - cells).size(), 77);
    }

    void everyCellHasTwentyPeers()
    {
        for (Cell cell : CellSet::all())
            QCOMPARE(peersOf(cell).size(), 20);
    }

    void sdmTextIsExactly81Cells()
    {
        QCOMPARE(gridOf(sample::easy).toSdm(), sample::easy);
        QVERIFY(Grid::fromSdm(std::string(81, '.')) == Grid());
        QVERIFY(!Grid::fromSdm(std::string(80, '0')));
        QVERIFY(!Grid::fromSdm(std::string(80, '0') + 'O'));
    }

    void clashesMarkBothCells()
    {
        Grid grid = gridOf(sample::easy);
        QVERIFY(grid.clashes().empty());
        grid.setValue(Cell::at(0, 0), 9);
        QVERIFY(grid.clashes() == (CellSet{Cell::at(0, 0), Cell::at(0, 8)}));
    }

    void placingClearsTheDigitFromPeers()
    {
        Board board;
        const Candidate placed{Cell::at(4, 4), Digit::fromValue(7)};
        board.place(placed);
        QVERIFY(board.placesFor(placed.digit) == board.openCells() - peersOf(placed.cell));
        QVERIFY(board.candidates(placed.cell).empty());
        QCOMPARE(board.candidates(Cell::at(4, 0)).size(), 8);
    }

    void notesNarrowOnlyTheCellsThatHaveThem()
    {
        Position position;
        position.entries.setValue(Cell(0), 1);
        position.notes[Cell(1)] = {Digit::fromValue(1), Digit::fromValue(2)};
        const Board board(position);
        QVERIFY(board.candidates(Cell(1)) == DigitSet{Digit::fromValue(2)});
        QCOMPARE(board.candidates(Cell(2)).size(), 8);
        QVERIFY(board.clueCells().empty());
    }
};

CROSSHATCH_TEST_SUITE(BoardTest)

} // namespace crosshatch::internal

#include "board_test.moc"
