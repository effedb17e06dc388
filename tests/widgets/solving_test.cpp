#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/model/listing/collection_model.h"
#include "ui/widgets/watch/step_list.h"

namespace crosshatch::internal {
namespace {

void startSolving(WindowDriver& user, std::string_view sdm = sample::easy)
{
    user.type(sdm);
    user.press(Qt::Key_F3);
    user.awaitSteps();
}

} // namespace

class SolvingTest : public QObject {
    Q_OBJECT

private slots:
    void entriesLeaveTheCluesAndTheFileAlone()
    {
        WindowDriver user;
        startSolving(user);
        const int edits = user.window().document().undoStack()->count();
        user.click(Cell(2));
        user.type("9");
        user.click(Cell(0));
        user.type("2");
        QCOMPARE(user.shown().digits.toSdm().substr(0, 3), "204");
        QCOMPARE(user.shown().authors[Cell(0)], Author::Player);
        QCOMPARE(user.window().document().undoStack()->count(), edits);
        user.press(Qt::Key_F2);
        QCOMPARE(user.shown().digits.toSdm(), sample::easy);
    }

    void undoDoesNotReachTheLockedClues()
    {
        WindowDriver user;
        startSolving(user);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.clues(), sample::easy);
        user.trigger("addPuzzle");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.window().document().collection().puzzleCount(), 1);
    }

    void undoGoesFromAPasteBackToTheMoves()
    {
        WindowDriver user;
        startSolving(user);
        user.click(Cell(0));
        user.type("2");
        user.window().document().editClues(gridOf(sample::hard), "paste");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.shown().digits.value(Cell(0)), 2);
        for (int again = 0; again < 2; ++again) {
            user.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(user.shown().digits.toSdm(), sample::easy);
        }
    }

    void onlyAHintHidesTheSteps()
    {
        WindowDriver user;
        startSolving(user);
        user.trigger("stepForward");
        QVERIFY(user.child<StepList>().isVisible());
    }

    void playingFromAMistakePointsAtIt()
    {
        WindowDriver user;
        startSolving(user);
        user.click(Cell(0));
        user.type("3");
        user.press(Qt::Key_F5);
        QTRY_COMPARE(user.text("gameTitle"), "First, a mistake");
        QVERIFY(!user.playback().isPlaying());
    }

    void pencilMarksComeBackOnUndo()
    {
        WindowDriver user;
        startSolving(user);
        user.click(Cell(1));
        user.type("p138p");
        user.click(Cell(0));
        user.type("3");
        QCOMPARE(user.shown().notes[Cell(1)].size(), 2);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.shown().notes[Cell(1)].size(), 3);
    }

    void automaticMarksCanBeRubbedOut()
    {
        WindowDriver user;
        startSolving(user);
        user.press(Qt::Key_K, Qt::ControlModifier);
        user.click(Cell(0));
        QCOMPARE(user.shown().notes[Cell(0)].size(), 2);
        user.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(user.shown().notes[Cell(0)] == DigitSet{Digit::fromValue(2)});
    }

    void aChosenDigitIsHighlighted()
    {
        WindowDriver user;
        startSolving(user);
        user.click(Cell(2));
        QVERIFY(user.board().picture().highlighted == Digit::fromValue(4));
        user.type("7");
        QVERIFY(user.board().picture().highlighted == Digit::fromValue(7));
    }

    void mistakesAreMarkedOnlyOnRequest()
    {
        WindowDriver user;
        startSolving(user);
        user.click(Cell(0));
        user.type("3");
        QVERIFY(user.shown().mistakes.empty());
        QVERIFY(user.text("verdict").contains("· one solution"));
        user.trigger("markMistakes");
        QVERIFY(user.shown().mistakes == CellSet{Cell(0)});
    }

    void aHintComesInThreeStagesFromTheUsersPosition()
    {
        WindowDriver user;
        user.trigger("hidden-first");
        startSolving(user);
        user.click(Cell(0));
        user.type("2");
        user.awaitSteps();
        user.type("h");
        QCOMPARE(user.text("gameText"), "Look in the top-middle box.");
        QVERIFY(user.shown().hinted == cellsOf(House::box(1)));
        user.type("h");
        QVERIFY(user.text("gameText").contains("Hidden single"));
        user.type("h");
        user.playback().advance(2);
        QVERIFY(user.text("stepText").endsWith("row 2, column 6 is 4."));
        QVERIFY(!user.child<StepList>().isVisible());
        user.press(Qt::Key_F4);
        QCOMPARE(user.shown().authors[Cell::at(1, 5)], Author::Player);
        QCOMPARE(user.shown().digits.filledCells().size(), 38);
    }

    void aHintNamesAMistakeFirst()
    {
        WindowDriver user;
        startSolving(user);
        user.click(Cell(0));
        user.type("3h");
        QVERIFY(user.text("gameText").startsWith("Your digit in row 1, column 1 is wrong."));
        QVERIFY(user.shown().mistakes == CellSet{Cell(0)});
    }

    void theUserCanTakeOverFromAnyStepAndFinish()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.awaitSteps();
        user.playback().seek(43);
        user.press(Qt::Key_F4);
        const Cell last = (CellSet::all() - user.shown().digits.filledCells()).first();
        user.click(last);
        user.type(sample::easySolution.substr(last.index(), 1));
        QVERIFY(user.shows("recapTitle"));
        QCOMPARE(user.child<CollectionModel>().index(0, 0).data(Qt::ToolTipRole).toString(),
                 "You have solved this puzzle");
    }

    void aRestartedProgramResumes()
    {
        const QTemporaryDir home;
        {
            WindowDriver user(home.path());
            startSolving(user);
            user.click(Cell(0));
            user.type("2");
        }
        WindowDriver user(home.path());
        startSolving(user);
        QCOMPARE(user.shown().digits.value(Cell(0)), 2);
        user.trigger("restart");
        QCOMPARE(user.shown().digits.toSdm(), sample::easy);
    }
};

CROSSHATCH_TEST_SUITE(SolvingTest)

} // namespace crosshatch::internal

#include "solving_test.moc"
