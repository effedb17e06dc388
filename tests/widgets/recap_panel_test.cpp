#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"

#include <QApplication>
#include <QPushButton>

namespace crosshatch::internal {

class RecapPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishedGameIsReviewedByKeyboard()
    {
        WindowDriver user;
        user.window().document().editClues(gridOf(sample::easy), "paste");
        user.press(Qt::Key_F3);
        Game& game = user.bench().game();
        game.enter({Cell(80)}, Digit::fromValue(9));
        game.history()->undo();
        for (Cell cell : CellSet::all() - user.bench().clues().filledCells()) {
            for (int second = 0; second < 60 && cell.index() < 4; ++second)
                game.countSecond();
            game.enter({cell}, *gridOf(sample::easySolution)[cell]);
        }
        QTRY_VERIFY(user.shows("legend") && user.shows("revisit"));
        QVERIFY(user.text("recapTitle").startsWith("Solved in 3:"));
        QVERIFY(user.text("recapSummary").startsWith("Players take about"));

        // The links come before the buttons below them.
        while (!user.child<QWidget>("recapTitle")
                    .parentWidget()
                    ->isAncestorOf(QApplication::focusWidget())) {
            QVERIFY(QApplication::focusWidget()->objectName() != "replayGame");
            user.press(Qt::Key_Tab);
        }
        QCOMPARE(QApplication::focusWidget()->objectName(), "practiseOverlooked");
        user.press(Qt::Key_Tab);
        const QWidget* link = QApplication::focusWidget();
        QVERIFY(link->accessibleDescription().startsWith("Before row 1, "));
        user.press(Qt::Key_Return);
        QVERIFY(user.playback().isPlaying() && !user.shows("legend"));
        user.press(Qt::Key_Escape);
        QVERIFY(user.shows("recapTitle") && link->hasFocus());

        user.click("replayGame");
        QVERIFY(user.board().hasFocus());
        QVERIFY(user.shown().mistakes == CellSet{Cell(80)});
        for (int move = 0; move < 4; ++move) {
            user.board().grab();
            user.press(Qt::Key_Right);
        }
        QCOMPARE(user.playback().sceneIndex(), 4);
        QCOMPARE(user.bench().mode(), Mode::Solve);
        user.click("backToGame");

        user.click("practiseOverlooked");
        QVERIFY(user.shows("practiseDue"));
    }
};

CROSSHATCH_TEST_SUITE(RecapPanelTest)

} // namespace crosshatch::internal

#include "recap_panel_test.moc"
