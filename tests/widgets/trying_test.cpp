#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"

namespace crosshatch::internal {
namespace {

/// A watcher who has asked to try the easy puzzle, and is at its first question.
struct TryingWatcher : WindowDriver {
    TryingWatcher()
    {
        type(sample::easy);
        click("watchSteps");
        awaitSteps();
        type("m");
        playback().advance(60);
    }

    void answer(int row, int column, const char* digit)
    {
        click(Cell::at(row - 1, column - 1));
        type(digit);
    }
};

} // namespace

class TryingTest : public QObject {
    Q_OBJECT

private slots:
    void aRightAnswerIsPlacedAndTheNextIsAsked()
    {
        TryingWatcher user;
        QCOMPARE(user.text("stepText"), "Where can 2 go in the top-left box?");
        QVERIFY(user.shows("prompt"));
        user.answer(1, 1, "2");
        QVERIFY(user.text("stepText").startsWith("Right!"));
        user.playback().advance(60);
        user.playback().advance(60);
        QCOMPARE(user.text("stepPosition"), "Step 2 of 45");
        QVERIFY(user.playback().awaitsAnswer());
        QCOMPARE(user.clues(), sample::easy);
        QCOMPARE(user.bench().mode(), Mode::Watch);
    }

    void anyOtherSingleIsRightToo()
    {
        TryingWatcher user;
        user.answer(1, 7, "5");
        QVERIFY(user.text("stepText").startsWith("Right, that can be placed too!"));
        user.awaitSteps();
        const Walkthrough& walk = user.playback().storyboard()->walk();
        QVERIFY(walk.steps.front().placed == (Candidate{Cell::at(0, 6), Digit::fromValue(5)}));
        QCOMPARE(walk.steps.size(), 45U);
        QVERIFY(!user.playback().followsChosenPath());
        QCOMPARE(user.clues(), sample::easy);
    }

    void aWrongAnswerIsShownWhatBlocksIt()
    {
        TryingWatcher user;
        user.answer(1, 1, "9");
        QCOMPARE(user.text("stepTitle"), "Not that one");
        QVERIFY(mergedMarks(*user.playback().scene()->step, Role::Witness).cells
                == CellSet{Cell::at(0, 8)});
        user.answer(1, 3, "2");
        QCOMPARE(user.text("stepTitle"), "That cell is filled");

        // Nothing on the board blocks this one, so the reason takes some steps.
        user.answer(1, 1, "3");
        QCOMPARE(user.text("stepTitle"), "Not that one");
        QTRY_VERIFY(!user.playback().scene()->step->branches.empty());

        user.answer(1, 1, "2");
        QVERIFY(user.text("stepText").startsWith("Right!"));
        QCOMPARE(user.clues(), sample::easy);
    }

    void aLuckyGuessIsNotTakenForAnAnswer()
    {
        TryingWatcher user;
        user.answer(8, 9, "4");
        QCOMPARE(user.text("stepTitle"), "Not yet certain");
        QCOMPARE(user.playback().sceneIndex(), 0);
    }

    void aQuickSecondAnswerKeepsTheFirst()
    {
        TryingWatcher user;
        user.answer(1, 7, "5");
        user.awaitSteps();
        user.answer(1, 1, "2");
        QCOMPARE(user.playback().sceneIndex(), 1);
        QVERIFY(user.text("stepText").startsWith("Right"));
        QVERIFY(user.playback().scene()->board.grid()[Cell::at(0, 6)] == Digit::fromValue(5));
    }

    void anArrowAfterARightAnswerMovesTheCursor()
    {
        TryingWatcher user;
        user.answer(1, 7, "5");
        user.press(Qt::Key_Left);
        QCOMPARE(user.board().currentIndex().column(), 5);
        QVERIFY(user.playback().isPlaying() && user.playback().sceneIndex() == 0);
    }

    void takingOverAtAQuestionLeavesItOpen()
    {
        TryingWatcher user;
        user.trigger("takeOver");
        QCOMPARE(user.bench().mode(), Mode::Solve);
        QVERIFY(user.bench().position().entries.filledCells().empty());
    }

    void playingOnTellsTheStepThatWasAsked_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("Space") << QByteArray(" ");
        QTest::newRow("Just Watch") << QByteArray("m");
        QTest::newRow("Space after a wrong answer") << QByteArray("9 ");
        QTest::newRow("Just Watch after a wrong answer") << QByteArray("9m");
        QTest::newRow("Space while each step is held") << QByteArray("q ");
    }

    void playingOnTellsTheStepThatWasAsked()
    {
        QFETCH(QByteArray, keys);
        TryingWatcher user;
        user.click(Cell(0));
        user.type(keys.toStdString());
        QVERIFY(user.playback().isPlaying() && !user.playback().isTrying());
        QCOMPARE(user.playback().explanation().conclusion.text(), "So row 1, column 1 is 2.");
        QVERIFY(!user.shows("prompt"));
    }

    void questionsAreAskedAtAnySpeedAndWhileSinglesAreSkipped()
    {
        TryingWatcher user;
        user.type("+++++");
        user.trigger("skipSingles");
        user.playback().setReducedMotion(true);
        user.answer(1, 1, "2");
        user.playback().advance(60);
        QVERIFY(user.playback().awaitsAnswer());
        QCOMPARE(user.text("stepText"), "Where can 2 go in the middle-right box?");
    }
};

CROSSHATCH_TEST_SUITE(TryingTest)

} // namespace crosshatch::internal

#include "trying_test.moc"
