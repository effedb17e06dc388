#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/paint/colour_painter.h"
#include "ui/widgets/solve/board_menu.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QPushButton>

namespace crosshatch::internal {
namespace {

/// Solves the easy sample. Its first row is ..4..6.79, and r1c1 can be 2 or 3.
class Player : public WindowDriver {
public:
    explicit Player(const QString& home = {})
        : WindowDriver(home)
    {
        window().document().editClues(gridOf(sample::easy), "paste");
        press(Qt::Key_F3);
    }

    QPoint pointOf(auto place) { return board().boardLayout().centreOf(place).toPoint(); }
    void clickAt(QPoint point, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(board().viewport(), Qt::LeftButton, modifiers, point);
    }
    void rightClick(QPoint point)
    {
        QTest::mouseClick(board().viewport(), Qt::RightButton, {}, point);
        QContextMenuEvent request(QContextMenuEvent::Mouse, point, board().mapToGlobal(point));
        QApplication::sendEvent(board().viewport(), &request);
    }
    /// Chooses from the board's open menu, by the texts on the way.
    bool chooseFromMenu(const QStringList& texts)
    {
        QMenu* menu = &child<BoardMenu>();
        if (!menu->isVisible())
            return false;
        menu->close();
        for (const QString& text : texts) {
            const QList<QAction*> actions = menu->actions();
            const auto found = std::ranges::find_if(actions, [&](const QAction* action) {
                return action->isVisible() && withoutMnemonic(action->text()) == text;
            });
            if (found == actions.end())
                return false;
            if ((menu = (*found)->menu()) == nullptr)
                (*found)->trigger();
        }
        window().activateWindow();
        return QTest::qWaitForWindowActive(&window());
    }
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
    CellSet cellsMarked(int value)
    {
        CellSet cells;
        for (Cell cell : CellSet::all())
            if (shown().notes[cell].contains(Digit::fromValue(value)))
                cells.insert(cell);
        return cells;
    }
};

constexpr Candidate threeInCorner{Cell(0), Digit::fromValue(3)};

} // namespace

class SolvingToolsTest : public QObject {
    Q_OBJECT

private slots:
    void theToolsStayOutOfSightUntilWanted()
    {
        Player user;
        QVERIFY(!user.child<QWidget>("toolTray").isVisible());
        QVERIFY(!user.child<QLabel>("gameTimer").isVisible());
        QVERIFY(!user.child<QPushButton>("showWhy").isVisible());
        user.click("showTools");
        user.click("cellColour2");
        QCOMPARE(user.shown().colours.cells[Cell(0)], Colour::Orange);
        QVERIFY(user.board().hasFocus());
    }

    void aDragSelectsCellsToMarkAndClearAtOnce()
    {
        Player user;
        QWidget* grid = user.board().viewport();
        QTest::mousePress(grid, Qt::LeftButton, {}, user.pointOf(Cell(0)));
        QTest::mouseMove(grid, user.pointOf(Cell(3)));
        QTest::mouseRelease(grid, Qt::LeftButton, {}, user.pointOf(Cell(3)));
        QCOMPARE(user.board().selectionModel()->selectedIndexes().size(), 4);
        user.type("1");
        const CellSet open{Cell(0), Cell(1), Cell(3)};
        QVERIFY(user.cellsMarked(1) == open);
        user.press(Qt::Key_Delete);
        QVERIFY(user.cellsMarked(1).empty());
        user.undo();
        QVERIFY(user.cellsMarked(1) == open);
    }

    void shiftAddsARectangleAndControlOneCell()
    {
        Player user;
        user.clickAt(user.pointOf(Cell(10)), Qt::ShiftModifier);
        user.clickAt(user.pointOf(Cell(40)), Qt::ControlModifier);
        user.clickAt(user.pointOf(Cell(1)), Qt::ControlModifier);
        QVERIFY(user.board().chosenCells() == (CellSet{Cell(0), Cell(9), Cell(10), Cell(40)}));
        user.click(Cell(5));
        QVERIFY(user.board().chosenCells() == CellSet{Cell(5)});
    }

    void theKeyboardSelectsToo()
    {
        Player user;
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        user.press(Qt::Key_Down, Qt::ControlModifier);
        user.press(Qt::Key_Down, Qt::ControlModifier);
        user.press(Qt::Key_Space, Qt::ControlModifier);
        QVERIFY(user.board().picture().selection == (CellSet{Cell(0), Cell(1), Cell(19)}));
        user.press(Qt::Key_Escape);
        QVERIFY(user.board().chosenCells() == CellSet{Cell(19)});
    }

    void aSelectionNeverReachesTheClues()
    {
        Player user;
        user.clickAt(user.pointOf(Cell(80)), Qt::ShiftModifier);
        user.press(Qt::Key_F2);
        user.press(Qt::Key_Delete);
        QCOMPARE(user.clues(), sample::easy);
    }

    void cellsAndMarksAreColouredByKeyAndClick()
    {
        Player user;
        user.type("c");
        QCOMPARE(user.shown().colours.cells[Cell(0)], Colour::Green);
        user.press(Qt::Key_A, Qt::ShiftModifier);
        user.type("3");
        QVERIFY(!user.shown().digits[Cell(0)]);
        QCOMPARE(user.board().currentIndex().data(Qt::AccessibleTextRole).toString(),
                 "candidates 3, 3 Blue Circle, Green Diamond, row 1, column 1");
        user.press(Qt::Key_B, Qt::ShiftModifier);
        user.clickAt(user.pointOf(threeInCorner));
        QCOMPARE(user.shown().colours.marks[Cell(0)][threeInCorner.digit], Colour::Orange);
        user.press(Qt::Key_X, Qt::ShiftModifier);
        QVERIFY(user.shown().colours == Colouring());
        user.undo();
        QCOMPARE(user.shown().colours.cells[Cell(0)], Colour::Green);
        user.press(Qt::Key_Escape);
        user.type("2");
        QCOMPARE(user.shown().digits.value(Cell(0)), 2);
    }

    void coloursDifferWithoutTheirHues()
    {
        QList<QImage> pictures;
        for (Colour colour : allColours) {
            BoardState state;
            state.colours.cells[Cell(0)] = colour;
            QImage picture(300, 300, QImage::Format_RGB32);
            picture.fill(Qt::white);
            {
                QPainter painter(&picture);
                Canvas canvas(painter, BoardLayout(picture.rect()), Theme::blackAndWhite(),
                              QFont());
                paintColours(canvas, state);
            }
            QVERIFY(!pictures.contains(picture));
            pictures << picture;
        }
    }

    void filtersPickOutADigitOrTwoCandidates()
    {
        Player user;
        const Board board(gridOf(sample::easy));
        user.press(Qt::Key_3, Qt::AltModifier);
        QVERIFY(user.shown().filtered == board.placesFor(threeInCorner.digit));
        user.press(Qt::Key_3, Qt::AltModifier);
        user.press(Qt::Key_0, Qt::AltModifier);
        for (Cell cell : CellSet::all())
            QCOMPARE(user.shown().filtered.contains(cell), board.candidates(cell).size() == 2);
        user.press(Qt::Key_K, Qt::ControlModifier);
        user.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(!user.shown().filtered.contains(Cell(0)));
        user.press(Qt::Key_Escape);
        QVERIFY(user.shown().filtered.empty());
        QVERIFY(!user.child<QAction>("pairFilter").isChecked());
    }

    void aDoubleClickFillsOnlyALoneMark()
    {
        Player user;
        user.type("p23p");
        QTest::mouseDClick(user.board().viewport(), Qt::LeftButton, {}, user.pointOf(Cell(0)));
        QVERIFY(!user.shown().digits[Cell(0)]);
        user.press(Qt::Key_3, Qt::ControlModifier);
        QTest::mouseDClick(user.board().viewport(), Qt::LeftButton, {}, user.pointOf(Cell(0)));
        QCOMPARE(user.shown().digits.value(Cell(0)), 2);
        user.undo();
        QVERIFY(!user.shown().digits[Cell(0)]);
        user.type("l");
        QCOMPARE(user.shown().digits.value(Cell(0)), 2);
    }

    void theMenuIsAboutTheMarkOrTheSelection()
    {
        Player user;
        user.type("p23p");
        user.rightClick(user.pointOf(threeInCorner));
        QVERIFY(user.chooseFromMenu({"Rub Out the 3"}));
        QVERIFY(user.cellsMarked(3).empty());
        user.clickAt(user.pointOf(Cell(1)), Qt::ShiftModifier);
        user.rightClick(user.pointOf(Cell(0)));
        QVERIFY(user.chooseFromMenu({"Pencil Marks", "8"}));
        QVERIFY(user.cellsMarked(8) == (CellSet{Cell(0), Cell(1)}));
        user.rightClick(user.pointOf(Cell(3)));
        QVERIFY(user.chooseFromMenu({"Enter a Digit", "1"}));
        QCOMPARE(user.shown().digits.value(Cell(3)), 1);
    }

    void theTimerRunsOnlyWhileTheGameIsPlayed()
    {
        const QTemporaryDir home;
        {
            Player user(home.path());
            auto* ticks = user.child<QLabel>("gameTimer").findChild<QTimer*>();
            QTRY_VERIFY(ticks->isActive());
            user.trigger("showTimer");
            user.type("2");
            for (int second = 0; second < 125; ++second)
                user.bench().game().countSecond();
            user.press(Qt::Key_F2);
            QVERIFY(!ticks->isActive());
        }
        Player user(home.path());
        QVERIFY(user.child<QLabel>("gameTimer").isVisible());
        QVERIFY(user.text("gameTimer").startsWith("2:"));
        user.type("t");
        user.type(sample::easySolution);
        QVERIFY(!user.child<QLabel>("gameTimer").findChild<QTimer*>()->isActive());
    }

    void ownDigitsAreTypedAsCluesAre()
    {
        Player user;
        user.click(Cell(40));
        user.type("t2 913");
        user.press(Qt::Key_Backspace);
        user.press(Qt::Key_Return);
        user.type("9");
        QCOMPARE(user.shown().digits.toSdm().substr(0, 11), "20410607990");
        QCOMPARE(user.clues(), sample::easy);
        user.press(Qt::Key_Escape);
        user.type("1");
        QCOMPARE(user.board().cursorCell().index(), 10);
    }

    void aHintEndsInApply()
    {
        Player user;
        user.awaitSteps();
        user.type("hhh");
        QCOMPARE(user.child<QAction>("takeOver").iconText(), "Apply");
        user.type("h");
        QCOMPARE(user.shown().digits.filledCells().size(), 37);
        QCOMPARE(user.text("gameTitle"), "Your turn");
    }

    void aWrongDigitOffersItsProofAndItsRemoval()
    {
        Player user;
        user.type("3");
        QVERIFY(!user.child<QAction>("showWhy").isEnabled());
        user.type("h");
        user.click("showWhy");
        QTRY_VERIFY(user.playback().isPlaying());
        user.press(Qt::Key_Space);
        QVERIFY(!user.playback().isPlaying());
        user.trigger("skipBack");
        for (int press = 0; press < 20; ++press)
            user.press(Qt::Key_Right);
        QCOMPARE(user.text("stepTitle"), "Why it is wrong");
        QCOMPARE(user.bench().mode(), Mode::Solve);
        user.type("r");
        QCOMPARE(user.shown().digits.toSdm(), sample::easy);
    }
};

CROSSHATCH_TEST_SUITE(SolvingToolsTest)

} // namespace crosshatch::internal

#include "solving_tools_test.moc"

#include <QLabel>
#include <QTimer>
