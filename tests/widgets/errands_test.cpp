#include "core/rating/rating.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/dialog_answers.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/files/file_actions.h"

#include <QClipboard>

namespace crosshatch::internal {
namespace {

QByteArray sdmFileOf(std::initializer_list<std::string_view> puzzles)
{
    QByteArray bytes;
    for (std::string_view puzzle : puzzles)
        bytes.append(puzzle.data(), std::ssize(puzzle)).append('\n');
    return bytes;
}

/// A fresh launch, worked only by what can be seen in the window. It counts the user's steps, and
/// any dialog fails the test.
class Errand : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    int steps() const { return m_steps; }

    void clickOn(const char* name)
    {
        ++m_steps;
        click(name);
    }

    /// Two steps: the button, and an item of the menu that it opens.
    void pick(const char* button, const char* item)
    {
        QTimer::singleShot(0, &window(), [this, item] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu != nullptr);
            ++m_steps;
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(&child<QAction>(item)).center());
        });
        clickOn(button);
        window().activateWindow();
        QTRY_VERIFY(board().hasFocus());
    }

    void typePuzzle(std::string_view sdm)
    {
        ++m_steps;
        type(sdm);
    }

    void paste(std::string_view sdm)
    {
        ++m_steps;
        QApplication::clipboard()->setText(QString::fromUtf8(sdm));
        press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(clues(), sdm);
    }

    /// Enters the right digit in so many open cells.
    void solveCells(int count)
    {
        for (Cell cell : Board(bench().position()).openCells()) {
            if (count-- == 0)
                return;
            click(cell);
            type(std::to_string(bench().outcome().solution.value(cell)));
        }
    }

private:
    int m_steps = 0;
    const DialogAnswers m_noQuestions{{}};
};

} // namespace

class ErrandsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    QString dailyFile() const { return m_home->filePath("daily.sdm"); }

    void openDailyFile(WindowDriver& user)
    {
        user.window().files().open(dailyFile());
        QTRY_COMPARE(user.window().document().collection().puzzleCount(), 2);
        QTRY_VERIFY(user.window().document().file().wasReadWhole);
    }

private slots:
    void init()
    {
        m_home.emplace();
        writeFile(dailyFile(), sdmFileOf({sample::easy, sample::extreme}));
    }

    void addingTodaysPuzzleToMyFileTakesFourSteps()
    {
        {
            Errand yesterday(m_home->path());
            openDailyFile(yesterday);
        }
        Errand user(m_home->path());
        QCOMPARE(user.child<QWidget>("recentFile").accessibleDescription(), "2 puzzles");
        user.clickOn("recentFile");
        QTRY_COMPARE(user.clues(), sample::easy);
        user.clickOn("addPuzzle");
        QVERIFY(!user.shows("recentFile"));
        user.typePuzzle(sample::hard);
        user.clickOn("save");
        QTRY_COMPARE(readFile(dailyFile()),
                     sdmFileOf({sample::easy, sample::extreme, sample::hard}));
        QCOMPARE(user.steps(), 4);

        QTRY_VERIFY(!user.window().document().isModified());
        user.trigger("new");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(user.child<QWidget>("recentFile").accessibleDescription(), "3 puzzles");
    }

    void aRecentFileThatHasGoneIsReportedAndDropped()
    {
        Errand user(m_home->path());
        openDailyFile(user);
        user.trigger("new");
        QFile::remove(dailyFile());
        user.clickOn("recentFile");
        QTRY_VERIFY(user.child<NoticeBar>().text().startsWith("Could not open daily.sdm"));
        QTRY_VERIFY(!user.shows("recentFile"));
    }

    void playingSomethingTakesTwoStepsAndNoFile()
    {
        Errand user;
        // A stray key that is taken back is no work to ask about.
        user.type("5\b");
        user.pick("newGame", "mediumGame");
        QTRY_COMPARE(user.bench().mode(), Mode::Solve);
        QCOMPARE(user.steps(), 2);
        QCOMPARE(rate(user.bench().clues())->level, Level::Medium);
        user.solveCells(3);
        QVERIFY(user.window().close());
    }

    void goingOnWithYesterdaysGameTakesOneClick()
    {
        Position game;
        {
            Errand yesterday(m_home->path());
            yesterday.pick("newGame", "gentleGame");
            QTRY_COMPARE(yesterday.bench().mode(), Mode::Solve);
            yesterday.solveCells(3);
            game = yesterday.bench().position();
        }
        Errand user(m_home->path());
        QCOMPARE(user.text("unfinishedGame"), "Today");
        user.clickOn("continue");
        QCOMPARE(user.bench().mode(), Mode::Solve);
        QVERIFY(user.bench().position() == game);
        QCOMPARE(user.steps(), 1);
        QVERIFY(user.window().close());
    }

    void aNewGameIsKeptBeforeItsFirstMove()
    {
        Grid latest;
        {
            Errand yesterday(m_home->path());
            for (const char* level : {"easyGame", "hardGame"}) {
                yesterday.trigger(level);
                QTRY_VERIFY(yesterday.bench().clues() != latest);
                latest = yesterday.bench().clues();
            }
        }
        Errand user(m_home->path());
        QCOMPARE(user.bench().games().store().unfinishedGames(5).size(), 1);
        user.clickOn("continue");
        QCOMPARE(user.bench().mode(), Mode::Solve);
        QVERIFY(user.bench().clues() == latest);
        user.solveCells(1);
        user.trigger("undo");
        QVERIFY(user.bench().position().isBare());
        QVERIFY(user.window().close());
    }

    void seeingItSolvedTakesTwoStepsAndTheHardPartOneMore()
    {
        Errand user;
        user.paste(sample::hard);
        user.clickOn("play");
        QVERIFY(user.playback().isPlaying());
        QCOMPARE(user.steps(), 2);

        user.awaitSteps();
        user.clickOn("keyStep");
        const std::vector<Step>& path = user.playback().storyboard()->walk().steps;
        QCOMPARE(path[user.playback().scene()->stepIndex].difficulty,
                 std::ranges::max(path, {}, &Step::difficulty).difficulty);
        QCOMPARE(user.steps(), 3);
    }

    void aFinishedGameOffersAnotherOfItsLevel()
    {
        Errand user;
        user.pick("newGame", "gentleGame");
        QTRY_COMPARE(user.bench().mode(), Mode::Solve);
        const Grid first = user.bench().clues();
        QVERIFY(!user.shows("nextGame"));
        user.solveCells(Cell::count);
        user.clickOn("nextGame");
        QTRY_VERIFY(user.bench().clues() != first);
        QCOMPARE(user.bench().mode(), Mode::Solve);
        QVERIFY(user.bench().clues().filledCells().size() >= 38);
        QCOMPARE(user.window().document().collection().puzzleCount(), 1);
        QVERIFY(user.window().close());
    }

    void aFinishedGameInAFileOffersTheFilesNext()
    {
        Errand user(m_home->path());
        openDailyFile(user);
        user.clickOn("solveMyself");
        user.solveCells(Cell::count);
        user.clickOn("nextGame");
        QCOMPARE(user.clues(), sample::extreme);
        QCOMPARE(user.bench().mode(), Mode::Solve);
    }

    void aNewGameChangesNoFileAndLosesNoWork()
    {
        WindowDriver user(m_home->path());
        openDailyFile(user);
        user.trigger("addPuzzle");
        user.type(sample::hard);
        {
            const DialogAnswers keep({"Cancel"});
            user.trigger("easyGame");
            QTRY_VERIFY(keep.areUsedUp());
            QCOMPARE(user.clues(), sample::hard);
        }
        const DialogAnswers save({"Save"});
        user.trigger("easyGame");
        QTRY_COMPARE(user.bench().mode(), Mode::Solve);
        QCOMPARE(readFile(dailyFile()), sdmFileOf({sample::easy, sample::extreme, sample::hard}));
        QVERIFY(user.window().document().file().path.isEmpty());
    }

    void aNewGameJoinsAPuzzleThatIsNotSavedYet()
    {
        Errand user;
        user.typePuzzle(sample::hard);
        user.trigger("easyGame");
        QTRY_COMPARE(user.bench().mode(), Mode::Solve);
        const Document& document = user.window().document();
        QCOMPARE(document.collection().puzzle(0).position().clues.toSdm(), sample::hard);
        QVERIFY(document.isModified());
    }
};

CROSSHATCH_TEST_SUITE(ErrandsTest)

} // namespace crosshatch::internal

#include "errands_test.moc"
