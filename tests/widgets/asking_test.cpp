#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/common/notice_bar.h"
#include "ui/widgets/solve/board_menu.h"
#include "ui/widgets/watch/step_list.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QPushButton>

namespace crosshatch::internal {
namespace {

class Asker : public WindowDriver {
public:
    explicit Asker(std::string_view sdm, const QString& home = {})
        : WindowDriver(home)
    {
        window().document().addPuzzles({{gridOf(sdm)}}, "add");
        playback().setSpeed(0.001);
        awaitSteps();
    }

    const Storyboard& storyboard() { return *playback().storyboard(); }
    BoardMenu& menuAt(auto place)
    {
        const QPoint point = board().boardLayout().centreOf(place).toPoint();
        QTest::mouseClick(board().viewport(), Qt::RightButton, {}, point);
        QContextMenuEvent request(QContextMenuEvent::Mouse, point, board().mapToGlobal(point));
        QApplication::sendEvent(board().viewport(), &request);
        return child<BoardMenu>();
    }
    /// Presses the underlined key of an item of the board's open menu.
    bool pressInMenu(Qt::Key key)
    {
        QTest::keyClick(&child<BoardMenu>(), key);
        awaitSteps();
        // Without a display, the menu has taken the keyboard and does not give it back.
        QCoreApplication::processEvents();
        window().activateWindow();
        return QTest::qWaitFor([this] { return board().hasFocus(); });
    }
};

} // namespace

class AskingTest : public QObject {
    Q_OBJECT

private slots:
    void nothingOfItIsSeenBeforeAsking()
    {
        Asker user(sample::easy);
        for (Qt::Key key : {Qt::Key_F5, Qt::Key_F3}) {
            user.press(key);
            for (const char* name :
                 {"question", "leaveAnswer", "choiceFilter", "choiceOptions", "changedOptions"})
                QVERIFY2(!user.shows(name), name);
        }
    }

    void theMenuAnswersHoweverOftenItIsOpened()
    {
        Asker user(sample::easy);
        for (int round = 0; round < 3; ++round) {
            user.menuAt(Cell(0)).close();
            user.trigger("howToGet");
            user.awaitSteps();
            QVERIFY(user.playback().storyboard()->question() != nullptr);
            user.playback().showPath();
        }
    }

    void aWatcherAsksByKeysAndEscapeLeadsBack()
    {
        Asker user(sample::easy);
        user.playback().seek(3);
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Right, Qt::ControlModifier);
        user.press(Qt::Key_G);
        user.awaitSteps();
        QCOMPARE(user.text("question"), "How do I get row 2, column 2?");
        user.press(Qt::Key_N);
        QVERIFY(user.pressInMenu(Qt::Key_7));
        QCOMPARE(user.text("question"), "Why not 7 in row 2, column 2?");
        user.press(Qt::Key_End, Qt::AltModifier);
        QCOMPARE(user.text("stepTitle"), "The answer");
        user.press(Qt::Key_Escape);
        QVERIFY(user.storyboard().isWholePath() && !user.shows("question"));
        QCOMPARE(user.playback().sceneIndex(), 3);
    }

    void theMenuHoldsTheFilmAndAsksNothingOfAClue()
    {
        Asker user(sample::easy);
        user.press(Qt::Key_F5);
        QAction* how = &user.child<QAction>("howToGet");
        QVERIFY(user.menuAt(Cell(0)).actions().contains(how));
        QVERIFY(!user.playback().isPlaying());
        QVERIFY(user.child<BoardMenu>().actions().contains(&user.child<QAction>("checkReasoning")));
        user.child<BoardMenu>().close();
        QVERIFY(!user.menuAt(Cell(2)).actions().contains(how));
    }

    void aPlayerAsksAboutAMarkWithoutLeavingTheGame()
    {
        Asker user(sample::easy);
        user.press(Qt::Key_F3);
        user.trigger("fillNotes");
        const Position before = user.bench().game().position();
        user.menuAt(Candidate{Cell(0), Digit::fromValue(3)});
        QVERIFY(user.pressInMenu(Qt::Key_3));
        QCOMPARE(user.text("question"), "Why not 3 in row 1, column 1?");
        QVERIFY(user.shows("scrubber") && user.playback().isPlaying());
        user.press(Qt::Key_Space);
        QVERIFY(!user.playback().isPlaying());
        QCOMPARE(user.child<QPushButton>("leaveAnswer").text(), "Back to My Game");
        user.click("leaveAnswer");
        QVERIFY(user.shows("gameText") && user.bench().game().position() == before);
    }

    void anAnswerOutOfReachOffersAllTechniques()
    {
        Asker user(sample::hard);
        user.trigger("singles-only");
        user.awaitSteps();
        user.click(user.storyboard().scene(user.storyboard().endScene()).board.openCells().first());
        user.press(Qt::Key_G);
        user.awaitSteps();
        user.trigger("last");
        QVERIFY(!user.shows("offerSolution"));
        user.click("carryOn");
        user.awaitSteps();
        QCOMPARE(user.storyboard().walk().ending, Ending::Answered);
    }

    void choicesAreRankedAndFiltered()
    {
        Asker user(sample::hard);
        QAbstractItemModel& rows = *user.child<StepList>().model();
        const QAbstractItemModelTester tester(&rows);
        user.playback().seek(1);
        user.press(Qt::Key_F7);
        user.trigger("rankChoices");
        user.trigger("basicsFirst");
        user.awaitSteps();
        QCOMPARE(rows.rowCount(), user.storyboard().stepCount());
        QCOMPARE(rows.index(0, 0).data(StepListModel::EffectRole).toString(), "singles finish");

        const Candidate victim = user.storyboard().walk().steps.front().removed.front();
        const auto removesIt = [victim](const Step& step) {
            return std::ranges::count(step.removed, victim) > 0;
        };
        user.child<QLineEdit>("choiceFilter").setFocus();
        user.type(QString("R%1c%2=%3")
                      .arg(victim.cell.row() + 1)
                      .arg(victim.cell.column() + 1)
                      .arg(victim.digit.value())
                      .toStdString());
        QVERIFY(QTest::qWaitFor(
            [&playback = user.playback(), removesIt] {
                return std::ranges::all_of(playback.storyboard()->walk().steps, removesIt);
            },
            120000));
        QVERIFY(user.storyboard().stepCount() > 0);

        user.press(Qt::Key_Escape);
        QCOMPARE(user.playback().sceneIndex(), 1);
        QVERIFY(!user.shows("choiceFilter") && user.board().hasFocus());
        QVERIFY(user.child<QLineEdit>("choiceFilter").text().isEmpty());
    }

    void theFilterKnowsTheLanguagesNamesOfCells()
    {
        WindowDriver user({}, "de");
        user.window().document().addPuzzles({{gridOf(sample::easy)}}, "add");
        user.press(Qt::Key_F7);
        user.child<QLineEdit>("choiceFilter").setText("z1s3");
        user.awaitSteps();
        // That cell is a clue.
        QCOMPARE(user.playback().storyboard()->stepCount(), 0);
        for (const auto& trial :
             {std::pair("z1s1", true), {"x1", false}, {"r1c31", true}, {"b9 z1", false}}) {
            user.child<QLineEdit>("choiceFilter").setText(trial.first);
            QTRY_COMPARE_WITH_TIMEOUT(user.playback().storyboard()->stepCount() > 0, trial.second,
                                      120000);
        }
    }

    void everythingCanBeShown()
    {
        WindowDriver user;
        QGuiApplication::clipboard()->setText(
            ":0000:x:792.5+4.+86..6..9..551+48+6....+9.+52.......3+946.5...+7+58..92.5.....61+6714+"
            "9+58+23...+6..+5..:324 125 325 327 328 747 748 749 871 891 892::");
        user.trigger("paste");
        QTRY_COMPARE(user.bench().mode(), Mode::Solve);
        user.press(Qt::Key_F7);
        user.trigger("everyChoice");
        user.awaitSteps();
        const std::vector<Step>& steps = user.playback().storyboard()->walk().steps;
        QCOMPARE(std::ranges::count(steps, Technique::DeathBlossom, &Step::technique), 13);
        QCOMPARE(std::ranges::count(steps, Technique::AlsXz, &Step::technique), 10);
    }

    void theFewestStepsAreStoredAndCanBeCancelled()
    {
        const QTemporaryDir home;
        {
            Asker user(sample::easy, home.path());
            user.trigger("fewest");
            user.trigger("singles-only");
            user.trigger("all-techniques");
            QVERIFY(user.playback().options().aim == Aim(Fewest()));
        }
        Asker user(sample::easy, home.path());
        QCOMPARE(user.text("changedOptions"), "Fewest steps");
        auto& notices = user.child<NoticeBar>();
        // The notice waits a moment, which is over here before any result can be taken in.
        user.window().document().addPuzzles({{gridOf(sample::extreme)}}, "add");
        QMetaObject::invokeMethod(notices.findChild<QTimer*>(), "timeout");
        QCOMPARE(notices.text(), "Looking for the fewest steps…");
        notices.findChildren<QPushButton*>().constLast()->click();
        QVERIFY(user.playback().options().aim == Aim(Easiest()));
        QVERIFY(user.child<QAction>("easiest").isChecked() && notices.isHidden());
    }
};

CROSSHATCH_TEST_SUITE(AskingTest)

} // namespace crosshatch::internal

#include "asking_test.moc"
