#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/collection/collection_panel.h"
#include "ui/widgets/common/notice_bar.h"
#include "ui/widgets/watch/step_list.h"

#include <QScreen>
#include <QScrollBar>
#include <QSlider>
#include <QSplitter>

namespace crosshatch::internal {
namespace {

void letLayoutsSettle()
{
    // Each layout asks the one around it by a posted event.
    for (int depth = 0; depth < 12; ++depth)
        QCoreApplication::processEvents();
}

void showTwoPuzzles(WindowDriver& user, QSize size)
{
    user.window().document().addPuzzles({{gridOf(sample::hard)}, {gridOf(sample::easy)}}, "add");
    user.awaitSteps();
    user.window().resize(size);
    letLayoutsSettle();
}

QRect placeInWindow(const QWidget& widget)
{
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void itOpensWithinTheScreen()
    {
        WindowDriver user;
        const QSize screen = user.window().screen()->availableSize();
        QVERIFY(user.openingSize().width() < screen.width());
        QVERIFY(user.openingSize().height() < screen.height());
    }

    /// That is a 1280x860 screen at scale 2, less the window's frame.
    void everyLanguageAndModeFits624By382()
    {
        for (const QString& language : Translations::languages()) {
            WindowDriver user({}, language);
            showTwoPuzzles(user, {700, 400});
            user.window().resize(624, 382);
            for (const char* mode : {"enterClues", "stepForward", "solveMyself"}) {
                user.trigger(mode);
                letLayoutsSettle();
                QCOMPARE(user.window().size(), QSize(624, 382));
            }
        }
    }

    void theScrubberStaysUsableInANarrowWindow()
    {
        WindowDriver user;
        showTwoPuzzles(user, {800, 600});
        user.trigger("showList");
        letLayoutsSettle();
        QVERIFY(user.child<QWidget>("puzzles").isVisible());
        QVERIFY(user.child<QSlider>("scrubber").width() >= 120);
    }

    void theBoardComesFirstInASmallWindow()
    {
        WindowDriver user;
        showTwoPuzzles(user, {800, 600});
        QVERIFY(user.board().width() > 380);
        user.window().resize(624, 382);
        letLayoutsSettle();
        QVERIFY(!user.child<StepList>().isVisible());
        user.trigger("showSteps");
        QVERIFY(user.child<StepList>().isVisible());
    }

    void thePanelsGiveWayBeforeTheBoard()
    {
        WindowDriver user;
        showTwoPuzzles(user, {1400, 600});
        const int ample = user.board().width();
        QVERIFY(ample > 420);
        for (int width = 1400; width >= 730; width -= 47) {
            user.window().resize(width, 600);
            letLayoutsSettle();
            QCOMPARE(user.board().width(), ample);
            QVERIFY(user.shows("speed"));
            QVERIFY(width < 1024 || user.shows("puzzles"));
        }
        QVERIFY(!user.shows("puzzles"));
    }

    void columnsThatWereDraggedComeBackButStillGiveWay()
    {
        const QTemporaryDir home;
        QSplitter released;
        for (int column = 0; column < 3; ++column)
            released.addWidget(new QWidget);
        released.setSizes({400, 560, 380});
        Settings(home.filePath("settings.ini"))
            .set(Setting<QByteArray>{"window/columns"}, released.saveState());

        WindowDriver user(home.path());
        showTwoPuzzles(user, {1500, 760});
        QCOMPARE(user.child<CollectionPanel>().parentWidget()->width(), 400);
        user.window().resize(1024, 600);
        letLayoutsSettle();
        QVERIFY(user.board().width() > 420);
    }

    void thePadAndTheBoardStayWhereTheyAre()
    {
        WindowDriver user;
        const auto places = [&user] {
            letLayoutsSettle();
            const QList<QWidget*> keys = user.window().findChildren<QWidget*>("pad9");
            return QList{placeInWindow(**std::ranges::find_if(keys, &QWidget::isVisible)),
                         placeInWindow(user.board())};
        };
        const QList<QRect> first = places();
        user.type(sample::unsolvable);
        QTRY_VERIFY(user.shows("mendFinding"));
        QCOMPARE(places(), first);
        user.window().document().editPuzzle({gridOf(sample::easy)}, "paste");
        user.trigger("enterClues");
        user.child<NoticeBar>().inform("Something to know.");
        QCOMPARE(places(), first);
        user.trigger("solveMyself");
        user.trigger("showTools");
        QCOMPARE(places(), first);
    }

    void aNoticeNeverMovesTheBoard()
    {
        for (QSize size : {QSize(1200, 780), QSize(640, 400), QSize(600, 790)}) {
            WindowDriver user;
            showTwoPuzzles(user, size);
            const QRect before = placeInWindow(user.board());
            auto& notices = user.child<NoticeBar>();
            notices.post({.text = QString("Many words. ").repeated(40) + QString(200, u'x'),
                          .buttons = {{"A button with a long text, longer than its card", [] {}}}});
            letLayoutsSettle();
            QVERIFY(notices.isVisible());
            QCOMPARE(placeInWindow(user.board()), before);
            QVERIFY(!placeInWindow(notices).intersects(before));
        }
    }

    void aTallWindowHasTheSideColumnBelowTheBoard()
    {
        WindowDriver user;
        showTwoPuzzles(user, {560, 790});
        auto& steps = user.child<StepList>();
        QVERIFY(placeInWindow(steps).top() > placeInWindow(user.board()).bottom());
        user.window().resize(1000, 700);
        letLayoutsSettle();
        QVERIFY(placeInWindow(steps).left() > placeInWindow(user.board()).right());
    }

    void viewBringsBackEachPanelAndTheNumberStays()
    {
        WindowDriver user;
        showTwoPuzzles(user, {1100, 700});
        for (const auto& [action, panel] :
             {std::pair{"showList", "puzzles"}, {"showSteps", "pathOptions"}}) {
            user.trigger(action);
            user.press(Qt::Key_PageDown);
            QVERIFY(!user.child<QWidget>(panel).isVisible());
            QVERIFY(user.shows("puzzleNumber") != user.shows("puzzles"));
            QCOMPARE(user.text("puzzleNumber"), "2 of 2");
            user.trigger(action);
            QVERIFY(user.child<QWidget>(panel).isVisible());
        }
    }

    void noStepTakesRoomFromTheStepList()
    {
        WindowDriver user;
        showTwoPuzzles(user, {1200, 780});
        user.trigger("extremeExample");
        user.awaitSteps();
        letLayoutsSettle();
        auto& steps = user.child<StepList>();
        const int before = steps.height();
        const Storyboard& path = *user.playback().storyboard();
        int chains = 0;
        for (int scene = 0; scene < path.endScene() && chains < 5; ++scene) {
            if (path.scene(scene).step == nullptr || path.scene(scene).step->links.empty())
                continue;
            ++chains;
            user.playback().seek(scene);
            letLayoutsSettle();
            QCOMPARE(steps.height(), before);
        }
        QVERIFY(chains > 0);
        QVERIFY(before >= 8 * steps.sizeHintForRow(0));
    }

    void theRepairPanelShowsAllOfItsText()
    {
        WindowDriver user;
        const std::string clashing = "44" + std::string(sample::easy.substr(2));
        for (std::string_view sdm :
             {sample::unsolvable, sample::ambiguous, std::string_view(clashing)}) {
            user.window().document().editPuzzle({gridOf(sdm)}, "paste");
            QTRY_VERIFY(user.shows("mendFinding")
                        && user.bench().mender().diagnosis()->entry == gridOf(sdm));
            for (QSize size : {QSize(1200, 780), QSize(660, 420)}) {
                user.window().resize(size);
                letLayoutsSettle();
                QCOMPARE(user.child<QTextEdit>("mendFinding").verticalScrollBar()->maximum(), 0);
            }
        }
    }
};

CROSSHATCH_TEST_SUITE(LayoutTest)

} // namespace crosshatch::internal

#include "layout_test.moc"
