#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/look/look.h"

#include <QAbstractButton>
#include <QApplication>
#include <QListWidget>
#include <QScreen>
#include <QWindow>

namespace crosshatch::internal {
namespace {

/// The names of the primary buttons that can be seen, a card's joined by "+".
QStringList primaryButtonsOf(WindowDriver& user)
{
    QCoreApplication::processEvents();
    QStringList cards;
    for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
        QStringList names;
        if (dynamic_cast<const Card*>(widget) != nullptr)
            for (const auto* button : widget->findChildren<QAbstractButton*>())
                if (button->isVisible() && emphasisOf(button) == Emphasis::Primary)
                    names << button->objectName();
        if (!names.empty())
            cards << names.join(u'+');
    }
    return cards;
}

} // namespace

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void eachPanelLeadsWithOneAction()
    {
        WindowDriver user;
        const auto leads = [&user] { return primaryButtonsOf(user).join(u' '); };
        QCOMPARE(leads(), "watchExample");
        user.type(sample::unsolvable);
        QTRY_COMPARE(leads(), "applyRepair");
        user.window().document().clear();
        user.window().document().addPuzzles({{gridOf(sample::easy)}, {gridOf(sample::hard)}},
                                            "add");
        user.awaitSteps();
        QCOMPARE(leads(), "watch");
        user.trigger("last");
        QTRY_COMPARE(leads(), "offerNext");
        user.trigger("solveMyself");
        QCOMPARE(leads(), "hint");
        user.type("hhh");
        QTRY_COMPARE(leads(), "takeOver");
        user.press(Qt::Key_Escape);
        user.click(Cell(0));
        user.type("3h");
        QCOMPARE(leads(), "showWhy");
        user.trigger("course");
        QCOMPARE(emphasisOf(&user.child<QWidget>("nextSentence")), Emphasis::Primary);
    }

    void theButtonForARepairIsInItsRow()
    {
        WindowDriver user;
        user.window().resize(1200, 780);
        user.type(std::string(sample::easy).replace(20, 1, "8"));
        QTRY_VERIFY(user.shows("applyRepair"));
        auto& repairs = user.child<QListWidget>("repairs");
        const auto& apply = user.child<QWidget>("applyRepair");
        QTRY_VERIFY(repairs.visualItemRect(repairs.item(0)).contains(apply.geometry()));
        repairs.setCurrentRow(2);
        QVERIFY(repairs.visualItemRect(repairs.item(2)).contains(apply.geometry()));
        QVERIFY(repairs.item(2)->text().contains("row 3, column 3"));
    }

    void onlyWatchingHasAPlayer()
    {
        WindowDriver user;
        QVERIFY(!user.shows("scrubber") && !user.shows("showSolution"));
        user.type(sample::easy);
        QVERIFY(!user.shows("scrubber"));
        user.click("solve");
        QVERIFY(!user.shows("scrubber") && user.shows("showSolution"));
        user.click("watchFromHere");
        QVERIFY(user.shows("scrubber") && user.playback().isPlaying());
    }

    void thePadDimsADigitThatIsUsedUp()
    {
        WindowDriver user;
        user.type(sample::easySolution.substr(0, 80));
        const QByteArray last = "pad" + QByteArray(1, sample::easySolution.back());
        const auto emphasisOfKey = [&user](const char* name) {
            return emphasisOf(&user.child<QWidget>(name));
        };
        QCOMPARE(emphasisOfKey("pad1"), Emphasis::Spent);
        QCOMPARE(emphasisOfKey(last), Emphasis::Plain);
    }

    void presentingShowsItsControlsWhenTheMouseMoves()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.trigger("present");
        QTRY_COMPARE(user.window().size(), user.window().screen()->size());
        QTRY_VERIFY_WITH_TIMEOUT(!user.shows("scrubber"), 20000);
        const QRect board = user.board().geometry();
        QTest::mouseMove(user.window().windowHandle(), {50, 50});
        QVERIFY(user.shows("scrubber"));
        QCOMPARE(user.board().geometry(), board);
        QTRY_VERIFY_WITH_TIMEOUT(!user.shows("scrubber"), 20000);
        QTest::mouseMove(user.window().windowHandle(), {60, 60});
        user.click("leavePresenting");
        QTRY_VERIFY(!user.window().isFullScreen());
    }
};

CROSSHATCH_TEST_SUITE(LookTest)

} // namespace crosshatch::internal

#include "look_test.moc"
