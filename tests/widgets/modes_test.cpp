#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/files/file_actions.h"

#include <QApplication>
#include <QLabel>
#include <QSlider>

namespace crosshatch::internal {
namespace {

/// The easy sample with a clue in r1c1.
const std::string cornerClue = '2' + std::string(sample::easy.substr(1));

void openAndWait(WindowDriver& user, const QString& path)
{
    user.window().files().open(path);
    QTRY_VERIFY(user.window().document().file().path == path
                && user.window().document().file().wasReadWhole);
}

void playOneMove(WindowDriver& user)
{
    user.press(Qt::Key_F3);
    user.click((CellSet::all() - user.bench().clues().filledCells()).first());
    user.type("2");
}

} // namespace

class ModesTest : public QObject {
    Q_OBJECT

private slots:
    void watchingKeysNeverTouchAClue()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.sdm"), cornerClue.c_str());
        WindowDriver user;
        openAndWait(user, folder.filePath("a.sdm"));
        user.awaitSteps();
        QVERIFY(user.child<QAction>("watchSteps").isChecked());
        user.type(" ");
        QVERIFY(user.playback().isPlaying());
        user.type(" 5");
        user.press(Qt::Key_Right); // Finishes the step that was paused.
        user.press(Qt::Key_Right);
        QCOMPARE(user.playback().sceneIndex(), 1);
        user.press(Qt::Key_Left);
        QCOMPARE(user.playback().sceneIndex(), 0);
        user.click(Cell(0));
        for (Qt::Key key : {Qt::Key_Delete, Qt::Key_Backspace})
            user.press(key);
        user.type("0.");
        QCOMPARE(user.clues(), cornerClue);
        QVERIFY(!user.window().document().isModified());
    }

    void spaceErasesNeitherAnEntryNorTheLastClueTyped()
    {
        WindowDriver user;
        user.type(std::string(sample::hard) + ' ');
        QCOMPARE(user.clues(), sample::hard);
        playOneMove(user);
        const Position before = user.bench().position();
        user.type(" ");
        QVERIFY(user.bench().position() == before);
    }

    void aGameSurvivesTheCorrectionOfAClue()
    {
        WindowDriver user;
        user.type(sample::easy);
        playOneMove(user);
        user.click(Cell(3));
        user.type("p35p");
        user.press(Qt::Key_F2);
        user.click(Cell(1));
        user.type("8");
        user.press(Qt::Key_F3);
        QCOMPARE(user.shown().digits.toSdm().substr(0, 3), "284");
        QCOMPARE(user.shown().notes[Cell(3)].size(), 2);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.shown().notes[Cell(3)].size(), 1);
        user.press(Qt::Key_F2);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_F3);
        QCOMPARE(user.shown().digits.toSdm().substr(0, 3), "204");
    }

    void aFilesEntriesDoNotEndTheTypingOfClues()
    {
        Position game{gridOf(sample::easy)};
        game.entries.setValue(Cell(3), 3);
        WindowDriver user;
        user.window().document().addPuzzles({game}, "add");
        QCOMPARE(user.bench().mode(), Mode::Solve);
        user.press(Qt::Key_F2);
        user.type("28");
        QCOMPARE(user.clues().substr(0, 2), "28");
        QCOMPARE(user.bench().mode(), Mode::Enter);
    }

    void anUndoneDuplicateCanBeRedoneInAGame()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.press(Qt::Key_F3);
        user.press(Qt::Key_D, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(user.window().document().collection().puzzleCount(), 2);
        QCOMPARE(user.bench().mode(), Mode::Solve);
    }

    void nothingCountsTheStepsOfAGame()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.press(Qt::Key_F3);
        user.click(Cell(0));
        const auto afterTyping = [&user](const char* digit) {
            user.type(digit);
            user.awaitSteps();
            return QStringList{
                user.text("verdict").left(23), user.shows("scrubber") ? "player" : "",
                user.child<QAction>("keyStep").isEnabled() ? "key" : "", user.text("gameText")};
        };
        const QStringList right = afterTyping("2");
        QCOMPARE(afterTyping("3"), right);
        user.click("watchSteps");
        user.awaitSteps();
        QCOMPARE(user.playback().storyboard()->stepCount(), 45);
        QTRY_VERIFY(user.text("filmTime").startsWith("0:00 / 1:"));
    }

    void theFirstScreenHasNoContinueWithoutAGame()
    {
        WindowDriver user;
        for (const char* offer :
             {"newGame", "takeCourse", "addPuzzle", "undo", "watchExample", "open", "save"})
            QVERIFY2(user.child<QWidget>(offer).isVisible(), offer);
        QVERIFY(!user.shows("continue"));
        QVERIFY(!user.shows("pathOptions"));
    }

    void aGameWithoutAFileIsContinued()
    {
        const QTemporaryDir home;
        Position game;
        {
            WindowDriver user(home.path());
            user.click("watchExample");
            playOneMove(user);
            game = user.bench().position();
        }
        WindowDriver user(home.path());
        user.click("continue");
        QCOMPARE(user.bench().mode(), Mode::Solve);
        QVERIFY(user.bench().position() == game);
        QVERIFY(!user.window().document().isModified());
    }

    void aGameIsContinuedWhateverBecameOfItsFile_data()
    {
        QTest::addColumn<QByteArray>("later");
        QTest::addColumn<int>("index");
        const QByteArray easy = QByteArray(sample::easy.data()) + '\n';
        const QByteArray hard = QByteArray(sample::hard.data()) + '\n';
        QTest::newRow("as it was") << hard + easy << 1;
        QTest::newRow("moved") << hard + hard + easy << 2;
        QTest::newRow("removed") << hard << 0;
        QTest::newRow("no file") << QByteArray() << 0;
    }

    void aGameIsContinuedWhateverBecameOfItsFile()
    {
        QFETCH(QByteArray, later);
        QFETCH(int, index);
        const QTemporaryDir home;
        const QString path = home.filePath("my games.sdm");
        writeFile(path, QByteArray(sample::hard.data()) + '\n' + sample::easy.data());
        {
            WindowDriver user(home.path());
            openAndWait(user, path);
            user.press(Qt::Key_PageDown);
            playOneMove(user);
        }
        if (later.isEmpty())
            QFile::remove(path);
        else
            writeFile(path, later);
        WindowDriver user(home.path());
        QCOMPARE(user.text("unfinishedGame"), "my games.sdm, puzzle 2");
        QCOMPARE(user.text("cellsToGo"), "44 cells to go");
        user.click("continue");
        QTRY_COMPARE(user.bench().mode(), Mode::Solve);
        QCOMPARE(user.shown().digits.toSdm(), cornerClue);
        QCOMPARE(user.window().document().currentIndex(), index);
    }

    void letterShortcutsGoByTheKeysPlaceUnderARussianLayout()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.press(Qt::Key_F3);
        user.awaitSteps();
        const auto press = [](QChar letter, quint32 scanCode) {
            QKeyEvent event(QEvent::KeyPress, letter.toUpper().unicode(), {}, scanCode, 0, 0,
                            letter);
            QApplication::sendEvent(QApplication::focusWidget(), &event);
        };
        press(u'з', 33);
        QVERIFY(user.bench().aids().pencil);
        press(u'р', 43);
        QCOMPARE(user.text("gameTitle"), "Hint");
        // On a Latin layout such as Dvorak the letter counts, and not its place.
        press(u'l', 33);
        QVERIFY(user.bench().aids().pencil);
    }
};

CROSSHATCH_TEST_SUITE(ModesTest)

} // namespace crosshatch::internal

#include "modes_test.moc"
