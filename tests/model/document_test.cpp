#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "ui/model/listing/repeats.h"

#include <QSignalSpy>

namespace crosshatch::internal {

class DocumentTest : public QObject {
    Q_OBJECT

    static void fill(Document& document, const QList<int>& numbers)
    {
        std::vector<Position> puzzles;
        for (int number : numbers)
            puzzles.push_back({gridOf(numberedLine(number).toStdString())});
        document.addPuzzles(puzzles, "Fill");
    }

private slots:
    void fillsALoneEmptyPuzzleAndAddsAfterOthers()
    {
        Document document;
        QCOMPARE(numbersIn(document), QList{0});
        fill(document, {1, 2});
        fill(document, {3, 4});
        QCOMPARE(numbersIn(document), (QList{1, 2, 3, 4}));
        QCOMPARE(document.currentIndex(), 2);
        document.undoStack()->setIndex(0);
        QCOMPARE(numbersIn(document), QList{0});
        QVERIFY(!document.isModified());
    }

    void typingADigitTwiceIsOneEdit()
    {
        Document document;
        setClue(document, 0, 5);
        setClue(document, 0, 5);
        document.undoStack()->undo();
        QVERIFY(document.puzzle() == Position());
        QVERIFY(!document.undoStack()->canUndo());
    }

    void undoReturnsToThePuzzleThatItChanges()
    {
        Document document;
        fill(document, {1, 2});
        setClue(document, 80, 7);
        document.setCurrentIndex(1);

        QStringList heard;
        connect(&document, &Document::currentPuzzleChanged, [&] { heard << "shown"; });
        connect(&document, &Document::puzzleEdited,
                [&](std::optional<Cell> cell) { heard << QString::number(cell->index()); });
        document.undoStack()->undo();
        QCOMPARE(heard, (QStringList{"shown", "80"}));
        QCOMPARE(document.currentIndex(), 0);
        QCOMPARE(numbersIn(document), (QList{1, 2}));
    }

    void undoBringsBackDisplacedEntriesAndNotes()
    {
        Position played;
        played.entries.setValue(Cell(0), 9);
        played.notes[Cell(1)] = {Digit(0), Digit(8)};
        Document document;
        document.addPuzzles({played}, "Add");
        setClue(document, 0, 1);
        setClue(document, 1, 2);
        QVERIFY(document.puzzle() == Position{document.puzzle().clues});
        document.undoStack()->setIndex(1);
        QVERIFY(document.puzzle() == played);
    }

    void insertsDuplicatesAndRemoves()
    {
        Document document;
        fill(document, {1, 2, 3, 4});
        document.insertEmptyPuzzle(1);
        QCOMPARE(numbersIn(document), (QList{1, 0, 2, 3, 4}));
        document.duplicatePuzzles({0, 2});
        QCOMPARE(numbersIn(document), (QList{1, 0, 2, 1, 2, 3, 4}));
        setClue(document, 80, 9);
        QCOMPARE(numbersIn(document), (QList{1, 0, 2, 9, 2, 3, 4}));

        document.removePuzzles({1, 2, 6});
        QCOMPARE(numbersIn(document), (QList{1, 9, 2, 3}));
        QCOMPARE(document.currentIndex(), 1);
        document.removePuzzles(document.collection().allPuzzles());
        QCOMPARE(numbersIn(document), QList{0});
    }

    void removingTheCurrentPuzzleShowsTheNext()
    {
        Document document;
        fill(document, {1, 2});
        const QSignalSpy shown(&document, &Document::currentPuzzleChanged);
        document.removePuzzles({0});
        QCOMPARE(shown.size(), 1);
        QCOMPARE(document.puzzle().clues.value(Cell(80)), 2);
    }

    void movesPuzzlesAndKeepsShowingTheSameOne()
    {
        Document document;
        fill(document, {1, 2, 3, 4, 5});
        QCOMPARE(document.movePuzzles({0, 2}, 99), 3);
        QCOMPARE(numbersIn(document), (QList{2, 4, 5, 1, 3}));
        QCOMPARE(document.currentIndex(), 3);
        document.movePuzzles({2}, 0);
        QCOMPARE(numbersIn(document), (QList{5, 2, 4, 1, 3}));
        const int edits = document.undoStack()->count();
        document.movePuzzles({0}, -1);
        QCOMPARE(document.undoStack()->count(), edits);
    }

    void repeatsMustAgreeInEntriesToo()
    {
        Document document;
        fill(document, {1, 12, 1, 123, 12, 1});
        Position played = document.puzzle();
        played.entries.setValue(Cell(0), 4);
        document.addPuzzles({played}, "Add");
        QCOMPARE(findRepeats(document.collection(), {}, {}).indices, (PuzzleIndices{2, 4, 5}));
    }

    void aNewDocumentIsUnmodifiedEvenAfterRecovery()
    {
        Document document;
        document.undoStack()->resetClean();
        document.clear();
        QVERIFY(!document.isModified());
    }

    void packingKeepsEveryCell()
    {
        for (std::string sdm : {std::string(sample::hard), std::string(sample::easySolution)}) {
            const Grid grid = gridOf(sdm);
            std::ranges::replace(sdm, '0', '.');
            QVERIFY(PackedGrid::ofSdm(sdm) == PackedGrid::of(grid));
            QVERIFY(PackedGrid::of(grid).unpacked() == grid);
            QCOMPARE(PackedGrid::of(grid).clueCount(), grid.filledCells().size());
        }
    }
};

CROSSHATCH_TEST_SUITE(DocumentTest)

} // namespace crosshatch::internal

#include "document_test.moc"
