#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "tests/widgets/dialog_answers.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/collection/collection_panel.h"
#include "ui/widgets/collection/correction_dialog.h"
#include "ui/widgets/collection/puzzle_table.h"
#include "ui/widgets/common/notice_bar.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSplitter>

namespace crosshatch::internal {

class CollectionPanelTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_driver;

    Document& document() { return m_driver->window().document(); }
    PuzzleTable& table() { return m_driver->child<PuzzleTable>(); }

    /// On the tests' screen, the window is not active for a moment after a popup.
    bool boardHasTheKeys() { return m_driver->window().focusWidget() == &m_driver->board(); }

    void open(const QByteArray& bytes)
    {
        writeFile(m_folder.filePath("list.sdm"), bytes);
        openNow(document(), m_folder.filePath("list.sdm"));
        QCoreApplication::processEvents();
    }

    static void clickRow(QTableView& view, int row, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers,
                          view.visualRect(view.model()->index(row, 0)).center());
    }

private slots:
    void init() { m_driver.emplace(); }
    void cleanup() { m_driver.reset(); }

    void theSeColumnIsOffUntilAskedForAndThenRemembered()
    {
        const QTemporaryDir home;
        const auto start = [&] {
            m_driver.emplace(home.path());
            document().addPuzzles({{gridOf(sample::easy)}, {gridOf(sample::hard)}}, "add");
            QCoreApplication::processEvents();
        };
        start();
        QVERIFY(table().isColumnHidden(CollectionModel::SeRating));
        QVERIFY(!table().isColumnHidden(CollectionModel::Minutes));
        m_driver->trigger("showSeRatings");
        start();
        QVERIFY(!table().isColumnHidden(CollectionModel::SeRating));
        const auto& model = m_driver->child<CollectionModel>();
        table().sortByColumn(CollectionModel::SeRating, Qt::DescendingOrder);
        QTRY_COMPARE(model.index(1, CollectionModel::SeRating).data(), "1.2");
        m_driver->trigger("showSeRatings");
        QVERIFY(!model.isSorted());
        m_driver.reset();
    }

    void theDetailsGiveTheSeRating()
    {
        m_driver->type(sample::easy);
        m_driver->trigger("describe");
        QTRY_VERIFY(
            m_driver->child<NoticeBar>().text().startsWith("Sudoku Explainer (SE) rating: 1.2."));
    }

    void showsItselfForASecondPuzzle()
    {
        const auto& panel = m_driver->child<CollectionPanel>();
        m_driver->trigger("addPuzzle");
        QVERIFY(!panel.isVisible());
        m_driver->type("5");
        m_driver->trigger("addPuzzle");
        QVERIFY(panel.isVisible());
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!panel.isVisible());
        open(numberedList(1));
        QVERIFY(!panel.isVisible());
    }

    void theListAndTheBoardFollowEachOther()
    {
        open(numberedList(5));
        m_driver->press(Qt::Key_PageDown);
        m_driver->press(Qt::Key_PageDown);
        m_driver->press(Qt::Key_PageUp);
        QCOMPARE(table().currentIndex().row(), 1);
        clickRow(table(), 4);
        QCOMPARE(m_driver->clues(), numberedLine(5).toStdString());
    }

    void aNumberOutOfRangeGoesNowhere()
    {
        open(numberedList(5));
        m_driver->press(Qt::Key_G, Qt::ControlModifier);
        m_driver->type("6\r");
        QCOMPARE(document().currentIndex(), 0);
        QVERIFY(m_driver->child<NoticeBar>().text().contains("from 1 to 5"));
    }

    void movesAndDeletesASelection()
    {
        open(numberedList(5));
        clickRow(table(), 0);
        clickRow(table(), 1, Qt::ShiftModifier);
        m_driver->trigger("moveDown");
        m_driver->trigger("moveDown");
        QCOMPARE(numbersIn(document()), (QList{3, 4, 1, 2, 5}));
        clickRow(table(), 4, Qt::ControlModifier);
        m_driver->press(Qt::Key_Delete);
        QCOMPARE(numbersIn(document()), (QList{3, 4}));
        document().undoStack()->setIndex(0);
        QCOMPARE(numbersIn(document()), (QList{1, 2, 3, 4, 5}));
    }

    void aSortedListRemovesThePuzzleThatItShows()
    {
        open(numberedList(4));
        QTest::mouseClick(table().horizontalHeader()->viewport(), Qt::LeftButton, {}, {12, 8});
        QCOMPARE(document().currentIndex(), 0);
        QCOMPARE(table().currentIndex().row(), 3);
        QVERIFY(!m_driver->child<QAction>("moveUp").isEnabled());
        clickRow(table(), 1);
        m_driver->trigger("removePuzzles");
        QCOMPARE(numbersIn(document()), (QList{1, 2, 4}));
    }

    void theFieldOffersAFewFiltersAndLiftsThem()
    {
        document().addPuzzles({{gridOf(sample::easy)}, {gridOf(sample::unsolvable)}}, "add");
        CollectionModel& model = m_driver->child<CollectionPanel>().model();
        QTRY_VERIFY(model.summaries().isComplete());
        m_driver->click("find");
        const QAbstractItemView& offers = *m_driver->child<QCompleter>().popup();
        // One solution, No solution, Easy and Hidden single.
        QCOMPARE(offers.model()->rowCount(), 4);
        QCOMPARE(offers.model()->index(0, 1).data().toString(), "1");
        m_driver->type("e");
        QCOMPARE(offers.model()->rowCount(), 3);
        m_driver->type("ASY\r");
        QCOMPARE(m_driver->text("puzzleCount"), "1 of 2");
        QCOMPARE(m_driver->child<QPushButton>("filter").text(), "Easy");
        m_driver->click("filter");
        QCOMPARE(model.rowCount(), 2);

        m_driver->filter("xwing");
        QCOMPARE(m_driver->child<QPushButton>("filter").text(), "X-Wing");
        m_driver->press(Qt::Key_Backspace);
        QVERIFY(!m_driver->shows("filter"));
    }

    void wordsOfATitleStayASearchWithinAFilter()
    {
        document().addPuzzles(
            {{gridOf(sample::easy)}, {gridOf(sample::easy)}, {gridOf(sample::unsolvable)}}, "add");
        for (int index : {2, 1}) {
            document().setCurrentIndex(index);
            document().setTitle("Blue sky");
        }
        QTRY_VERIFY(m_driver->child<CollectionPanel>().model().summaries().isComplete());
        m_driver->filter("easy");
        m_driver->type("sky");
        QTRY_COMPARE(m_driver->text("puzzleCount"), "1 of 3");
        // Enter does not take it for the start of Skyscraper.
        m_driver->type("\r");
        QCOMPARE(m_driver->child<QPushButton>("filter").text(), "Easy");
        QVERIFY(boardHasTheKeys());
    }

    void escapeEndsASearchWhereItBegan()
    {
        document().addPuzzles({{gridOf(sample::easy)}, {gridOf(sample::hard)}}, "add");
        document().setTitle("Évian, Monday");
        document().setCurrentIndex(1);
        m_driver->trigger("stepForward");
        m_driver->trigger("goToPuzzle");
        m_driver->type("monday evian");
        QTRY_COMPARE(m_driver->text("puzzleCount"), "1 of 2");
        m_driver->press(Qt::Key_Escape);
        QCOMPARE(m_driver->text("puzzleCount"), "2");
        QCOMPARE(document().currentIndex(), 1);
        QVERIFY(m_driver->playback().stage() != Playback::Stage::Idle);
        QVERIFY(boardHasTheKeys());
    }

    void theOffersOfALongListAreFewAtATime()
    {
        document().addPuzzles(std::vector<Position>(50, {gridOf(sample::extreme)}), "add");
        // Until they are rated, any filter may be of use.
        m_driver->child<CollectionPanel>().model().summaries().setPaused(true);
        m_driver->click("find");
        const QAbstractItemView& offers = *m_driver->child<QCompleter>().popup();
        QVERIFY(offers.model()->rowCount() > 20);
        QVERIFY(offers.height() < 10 * offers.sizeHintForRow(0));
    }

    void aNewPuzzleIsNeverHiddenByAFilter()
    {
        open(numberedList(5));
        m_driver->filter("Extreme");
        m_driver->click("addToList");
        QCOMPARE(table().currentIndex().row(), 5);
        QVERIFY(m_driver->board().hasFocus());
    }

    void aHiddenPuzzleIsNeverActedOn()
    {
        open(numberedList(12));
        QTRY_VERIFY(m_driver->child<CollectionPanel>().model().summaries().isComplete());
        m_driver->filter("Extreme");
        const DialogAnswers none({});
        for (const char* action : {"removePuzzles", "duplicatePuzzles"})
            m_driver->trigger(action);
        QVERIFY(!document().isModified());

        m_driver->filter("No solution");
        QCOMPARE(m_driver->text("puzzleCount"), "1 of 12");
        QCOMPARE(document().currentIndex(), 10);
        m_driver->trigger("removePuzzles");
        auto& notices = m_driver->child<NoticeBar>();
        QCOMPARE(notices.text(), "Puzzle 11 was removed.");
        QVERIFY(DialogAnswers::pressButton(notices, "Undo"));
        QVERIFY(!document().isModified());

        m_driver->press(Qt::Key_G, Qt::ControlModifier);
        m_driver->type("3\r");
        QVERIFY(!m_driver->shows("filter"));
        QCOMPARE(table().currentIndex().row(), 2);
    }

    void aClickedPuzzleTakesTheKeyboard()
    {
        open(numberedList(3));
        table().setFocus();
        clickRow(table(), 1);
        m_driver->type("7");
        QCOMPARE(m_driver->clues(), '7' + numberedLine(2).mid(1).toStdString());
        m_driver->press(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(document().currentIndex(), 0);
        m_driver->press(Qt::Key_Delete, Qt::ControlModifier);
        QCOMPARE(numbersIn(document()), (QList{1, 3}));
    }

    void newVerdictsDoNotMoveRowsUnderASelection()
    {
        open(numberedList(4));
        CollectionModel& model = m_driver->child<CollectionPanel>().model();
        model.sort(1, Qt::AscendingOrder);
        clickRow(table(), 0);
        setClue(document(), 0, 7);
        table().selectRows(0, 2);
        model.showAllRead();
        QCOMPARE(table().selectedPuzzles(), (PuzzleIndices{0, 1}));
        table().selectRows(0, 1);
        QTRY_COMPARE(model.puzzleAt(3), 0);
    }

    void aFileOfOnlyBadLinesHasNoPuzzles()
    {
        open(numberedLine(1).mid(1));
        QCOMPARE(m_driver->text("puzzleCount"), "0");
        QCOMPARE(table().model()->index(0, 2).data().toString(), "Empty");
    }

    void noColumnRunsOffThePanel()
    {
        open(numberedList(1).repeated(10'000));
        auto& columns = *m_driver->window().centralWidget()->findChild<QSplitter*>();
        for (int width = 200; width < 400; width += 10) {
            columns.setSizes({width, 400, 220});
            QTRY_COMPARE_LE(table().horizontalHeader()->length(), table().viewport()->width());
        }
    }

    void removesDuplicates()
    {
        // A grid with one clue is a disguise of any other such grid.
        open(numberedList(12) + numberedList(11));
        m_driver->trigger("removeDuplicates");
        QTRY_COMPARE(numbersIn(document()), (QList{1, 11, 12}));
    }

    void aBadLineIsCorrectedFromTheList()
    {
        open(numberedList(1) + numberedLine(2).replace(40, 1, "O") + '\n' + numberedLine(3));
        auto& problems = m_driver->child<QTableView>("problems");
        QVERIFY(problems.isVisible());
        clickRow(problems, 0);
        auto& dialog = m_driver->child<CorrectionDialog>();
        auto* editor = dialog.findChild<QPlainTextEdit*>();
        QCOMPARE(editor->textCursor().selectedText(), "O");
        QVERIFY(DialogAnswers::pressButton(dialog, "Correct"));
        QVERIFY(!document().isModified());

        QTest::keyClick(editor, '0');
        QTest::keyClick(editor, Qt::Key_Return);
        QCOMPARE(numbersIn(document()), (QList{1, 2, 3}));
        QVERIFY(!problems.isVisible());
    }

    void aQuestionIsNotCoveredByNews()
    {
        auto& notices = m_driver->child<NoticeBar>();
        notices.post({.text = "Recover?", .buttons = {{"Yes", [] {}}}, .topic = "offer"});
        notices.warn("A bad line");
        QCOMPARE(notices.text(), "Recover?\nA bad line");
        QVERIFY(DialogAnswers::pressButton(notices, "Yes"));
        QCOMPARE(notices.text(), "A bad line");
    }

    void aNoticeCoversAnotherOnlyUntilItGoes()
    {
        auto& notices = m_driver->child<NoticeBar>();
        notices.post({.text = "Offer", .topic = "offer"});
        notices.inform("First");
        notices.warn("Second");
        bool cancelled = false;
        notices.beginProgress("work", "Working", [&] { cancelled = true; });
        QCOMPARE(notices.text(), "Second");
        QTRY_COMPARE(notices.text(), "Working");
        QVERIFY(DialogAnswers::pressButton(notices, "Cancel") && cancelled);
        m_driver->click("dismiss");
        QCOMPARE(notices.text(), "Offer");
        m_driver->click("dismiss");
        QVERIFY(notices.isHidden());
    }
};

CROSSHATCH_TEST_SUITE(CollectionPanelTest)

} // namespace crosshatch::internal

#include "collection_panel_test.moc"
