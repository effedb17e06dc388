#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/paint/theme.h"
#include "ui/widgets/watch/step_list.h"

#include <QApplication>
#include <QSlider>

namespace crosshatch::internal {

class WatchingTest : public QObject {
    Q_OBJECT

private slots:
    void keysDriveThePlayer()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.trigger("naked-first");
        user.awaitSteps();
        user.press(Qt::Key_Right, Qt::AltModifier);
        user.press(Qt::Key_Right, Qt::AltModifier);
        user.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(user.text("stepPosition"), "Step 1 of 45");
        QVERIFY(user.text("stepText").startsWith("What can go in row 1, column 7?"));
        QVERIFY(user.text("stepText").endsWith("That leaves only 5."));
        user.press(Qt::Key_F5);
        QVERIFY(user.playback().isPlaying());
        user.type(" ");
        QVERIFY(!user.playback().isPlaying());
        user.press(Qt::Key_Escape);
        QCOMPARE(user.playback().stage(), Playback::Stage::Idle);
        QCOMPARE(user.clues(), sample::easy);
    }

    void theVerdictNamesAPatternWhereThereIsRoom()
    {
        WindowDriver user;
        user.type(
            "000030590010400000000007004000300650500080000007002000800090300002000080300060900");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("verdict").contains("easier with a pattern"), 120'000);
        user.window().resize(624, 382);
        QTRY_VERIFY(!user.text("verdict").contains("pattern"));
        QVERIFY(user.text("verdict").contains("one solution · Extreme"));
    }

    void itPlaysToTheEndByItself()
    {
        WindowDriver user;
        user.type(std::string(sample::easySolution).replace(0, 3, "000"));
        user.type("+++++");
        user.click("watch");
        QTRY_COMPARE_WITH_TIMEOUT(user.text("stepTitle"), "Solved", 60000);
        QCOMPARE(user.text("stepText"), "Singles were enough for the 3 open cells. In 3 steps a "
                                        "digit had just one place in a row, column or box.");
    }

    void theListAndTheScrubberChooseAStep()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.awaitSteps();
        user.click("watchSteps");
        auto& list = user.child<StepList>();
        QTRY_VERIFY(list.indexAt(list.viewport()->rect().bottomLeft()).row() > 2);
        QTest::mouseClick(
            list.viewport(), Qt::LeftButton, {},
            list.visualRect(list.model()->index(2, 0, list.model()->index(0, 0))).center());
        QCOMPARE(user.text("stepPosition"), "Step 3 of 45");
        QTest::keyClick(&user.child<QSlider>("scrubber"), Qt::Key_Right);
        QCOMPARE(list.currentIndex().row(), 3);
    }

    void theSentenceKeepsPaceWithThePicture()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.trigger("hidden-first");
        user.awaitSteps();
        user.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(user.text("stepText"), "Where can 2 go in the top-left box?");
        user.playback().advance(2);
        QVERIFY(user.text("stepText").endsWith("So row 1, column 1 is 2."));
    }

    void thePictureUsesTheColoursOfTheSentence()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.trigger("hidden-first");
        user.awaitSteps();
        user.playback().seek(0);
        const QImage picture = user.board().grab().toImage();
        const BoardLayout layout = user.board().boardLayout();
        const auto colourIn = [&](int row, int column, double across) {
            const QPointF offset(across * layout.cellSize(), 0);
            return picture.pixelColor((layout.centreOf(Cell::at(row, column)) + offset).toPoint());
        };
        const Theme theme = Theme::of(user.board().palette());
        QCOMPARE(colourIn(0, 0, 0.3), theme.tint(Ink::Placed));
        QCOMPARE(colourIn(0, 2, 0.3), theme.tint(Ink::Focus));
        QCOMPARE(colourIn(1, 8, 0.3), theme.tint(Ink::Witness));
        QCOMPARE(colourIn(1, 0, 0), theme.ink(Ink::Witness));
        QCOMPARE(colourIn(8, 8, 0), theme.paper);
    }

    void oneOfSeveralSolutionsIsCalledThat()
    {
        WindowDriver user;
        user.type(sample::ambiguous);
        user.awaitSteps();
        user.press(Qt::Key_End, Qt::AltModifier);
        QCOMPARE(user.text("stepTitle"), "More than one solution");
        user.click("offerSolution");
        QCOMPARE(user.text("stepTitle"), "One of several solutions");
    }

    void anUnsolvablePuzzleOffersNoSolution()
    {
        WindowDriver user;
        user.type(sample::unsolvable);
        user.awaitSteps();
        user.press(Qt::Key_End, Qt::AltModifier);
        QCOMPARE(user.text("stepTitle"), "No solution");
        QVERIFY(!user.shows("offerSolution"));
        QVERIFY(!user.child<QAction>("showSolution").isEnabled());
    }

    void choicesOutliveTheWindow()
    {
        const QTemporaryDir folder;
        {
            WindowDriver user(folder.path());
            user.trigger("hidden-first");
            user.trigger("dark");
            user.type("+");
            user.window().resize(790, 580);
            user.window().close();
        }
        QApplication::setPalette(Theme::light().palette());
        WindowDriver user(folder.path());
        QCOMPARE(user.playback().options().order, SinglesOrder::HiddenFirst);
        QCOMPARE(user.child<QMenu>("speeds").menuAction()->iconText(), "2×");
        QCOMPARE(Theme::of(user.board().palette()).paper, Theme::dark().paper);
        QCOMPARE(user.window().size(), QSize(790, 580));
    }
};

CROSSHATCH_TEST_SUITE(WatchingTest)

} // namespace crosshatch::internal

#include "watching_test.moc"
