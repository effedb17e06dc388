#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"

#include <QApplication>

namespace crosshatch::internal {

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void aPuzzleTakes81Keys()
    {
        WindowDriver user;
        user.type(sample::easy);
        QCOMPARE(user.clues(), sample::easy);
        QVERIFY(user.text("verdict").startsWith("36 clues · one solution"));
    }

    void zeroDotAndSpaceLeaveABlank()
    {
        WindowDriver user;
        user.type("10.2 3");
        QCOMPARE(user.clues().substr(0, 7), "1002030");
    }

    void theVerdictFollowsEachKey()
    {
        WindowDriver user;
        user.type("5");
        QCOMPARE(user.text("verdict"), "1 clue · more than one solution");
        user.type("5");
        QCOMPARE(user.text("verdict"), "No solution · clues clash");
    }

    void aSparseImpossibleGridGetsItsVerdict()
    {
        WindowDriver user;
        user.type(
            "000005080000601043000000000010500000000106000300000005530000061000000004000000000");
        QCOMPARE(user.text("verdict"), "No solution");
    }

    void backspaceGoesBackAndDeleteStays()
    {
        WindowDriver user;
        user.type("123");
        user.press(Qt::Key_Backspace);
        user.press(Qt::Key_Left);
        user.press(Qt::Key_Delete);
        QCOMPARE(user.clues().substr(0, 3), "100");
        QCOMPARE(user.board().cursorCell().index(), 1);
    }

    void backspaceClearsTheLastCellToo()
    {
        WindowDriver user;
        user.click(Cell(79));
        user.type("12");
        user.press(Qt::Key_Backspace);
        QCOMPARE(user.clues().substr(79), "10");
    }

    void enterEndsARowWithoutSkippingOne()
    {
        WindowDriver user;
        user.type("12");
        user.press(Qt::Key_Return);
        user.type("456789123");
        user.press(Qt::Key_Return);
        QVERIFY(user.board().cursorCell() == Cell::at(2, 0));
        user.press(Qt::Key_Return);
        QVERIFY(user.board().cursorCell() == Cell::at(3, 0));
    }

    void theTypedCharacterCountsNotTheKey()
    {
        WindowDriver user;
        user.press(Qt::Key_Ampersand, Qt::ShiftModifier, "1");
        user.press(Qt::Key_2, Qt::KeypadModifier, "2");
        user.press(Qt::Key(0xff13), {}, "３");
        user.press(Qt::Key_Left, Qt::ShiftModifier | Qt::KeypadModifier);
        user.press(Qt::Key_Insert, Qt::ShiftModifier | Qt::KeypadModifier);
        user.press(Qt::Key_7, Qt::ControlModifier, "7");
        QInputMethodEvent composed;
        composed.setCommitString("５６");
        QApplication::sendEvent(&user.board(), &composed);
        QCOMPARE(user.clues().substr(0, 8), "12340560");
    }

    void theDigitPadTypes()
    {
        WindowDriver user;
        for (const char* key : {"pad4", "padBlank", "pad9", "pad2", "padBack"})
            user.click(key);
        QCOMPARE(user.clues().substr(0, 4), "4090");
    }

    void typingADigitTwiceIsOneEdit()
    {
        WindowDriver user;
        user.type("7");
        user.press(Qt::Key_Left);
        user.type("7");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.clues(), Grid().toSdm());
        QCOMPARE(user.board().cursorCell().index(), 0);
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.clues().front(), '7');
    }

    void tabLeavesTheGrid()
    {
        WindowDriver user;
        user.press(Qt::Key_Tab);
        QVERIFY(!user.board().hasFocus());
    }

    void anExampleIsOneClickAway()
    {
        WindowDriver user;
        user.click("watchExample");
        QVERIFY(user.text("verdict").contains("· one solution"));
    }

    void eachExampleIsOfItsLevel()
    {
        WindowDriver user;
        for (const QString level : {"Easy", "Medium", "Hard", "Expert", "Extreme"}) {
            user.trigger(qPrintable(level.toLower() + "Example"));
            QTRY_VERIFY2(user.text("verdict").contains("· " + level), qPrintable(level));
        }
    }
};

CROSSHATCH_TEST_SUITE(TypingTest)

} // namespace crosshatch::internal

#include "typing_test.moc"
