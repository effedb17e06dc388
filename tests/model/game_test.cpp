#include "tests/model/game_rig.h"
#include "tests/support/suite.h"
#include "ui/model/game/progress_file.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace crosshatch::internal {
namespace {

QString easyProgressPath(const QTemporaryDir& folder)
{
    return folder.filePath(QString::fromUtf8(sample::easy) + ".json");
}

constexpr Digit two = Digit::fromValue(2);
constexpr Digit three = Digit::fromValue(3);

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void cluesAreLocked()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.game.enter({Cell(2)}, two);
        rig.game.toggleNote({Cell(2)}, two, false);
        rig.game.erase({Cell(2)});
        QCOMPARE(rig.game.history()->count(), 0);
    }

    void undoBringsBackErasedNotes()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.game.fillNotes();
        const Position before = rig.game.position();
        rig.game.enter({Cell(0)}, three);
        QVERIFY(before.notes[Cell(1)].contains(three));
        QVERIFY(!rig.game.position().notes[Cell(1)].contains(three));
        rig.game.history()->undo();
        QVERIFY(rig.game.position() == before);
    }

    void wrongEntriesAreKnown()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.game.enter({Cell(0)}, three);
        QVERIFY(rig.game.wrongEntries() == CellSet{Cell(0)});
        rig.game.enter({Cell(0)}, two);
        QVERIFY(rig.game.wrongEntries().empty());
    }

    void progressReachesTheDiskWithoutAnOrderlyExit()
    {
        const QTemporaryDir folder;
        GameRig running(folder.path());
        running.game.enter({Cell(0)}, two);
        running.game.toggleNote({Cell(1)}, three, false);
        QTRY_VERIFY(GameRig(folder.path()).game.position() == running.game.position());
        QCOMPARE(ProgressStore(folder.path()).unfinishedGames(2).size(), 1);
    }

    void undoAfterChangingPuzzleTouchesNeither()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.game.enter({Cell(0)}, two);
        rig.document.addPuzzles({{.clues = gridOf(sample::hard)}}, "add");
        QVERIFY(!rig.game.history()->canUndo());
        rig.document.setCurrentIndex(0);
        QCOMPARE(rig.game.position().entries.value(Cell(0)), 2);
        rig.game.history()->undo();
        QCOMPARE(rig.game.position().entries.value(Cell(0)), 0);
    }

    void theMovesOfTwoWindowsBothSurvive()
    {
        const QTemporaryDir folder;
        {
            GameRig one(folder.path());
            GameRig other(folder.path());
            for (Cell cell : {Cell(1), Cell(3), Cell(4)}) {
                one.game.toggleNote({cell}, two, false);
                other.game.toggleNote({cell}, three, false);
            }
            one.game.enter({Cell(80)}, two);
            other.game.enter({Cell(79)}, three);
            other.game.history()->undo();
            other.game.enter({Cell(77)}, three);
        }
        const Position both = GameRig(folder.path()).game.position();
        QCOMPARE(both.entries.toSdm().substr(77), "3002");
        for (Cell cell : {Cell(1), Cell(3), Cell(4)})
            QVERIFY(both.notes[cell] == (DigitSet{two, three}));
    }

    void aWindowTakesInTheMovesOfAnother()
    {
        const QTemporaryDir folder;
        GameRig waiting(folder.path());
        GameRig(folder.path()).game.enter({Cell(0)}, two);
        waiting.game.reload();
        QCOMPARE(waiting.bench.position().entries.value(Cell(0)), 2);
    }

    void aMoveOnSeveralCellsIsUndoneAsOne()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.bench.tool().toggleNote({Cell(0), Cell(1), Cell(2)}, three);
        QVERIFY(rig.game.position().notes[Cell(1)] == DigitSet{three});
        QVERIFY(rig.game.position().notes[Cell(2)].empty());
        rig.bench.tool().history()->undo();
        QCOMPARE(rig.game.progress(), Progress::None);
    }

    void versionOneOpens()
    {
        const QTemporaryDir folder;
        writeFile(easyProgressPath(folder), readFile(dataPath("progress/version-1.json")));
        const GameRig rig(folder.path());
        QCOMPARE(rig.game.position().entries.value(Cell(0)), 2);
        QVERIFY(rig.game.position().notes[Cell(1)]
                == (DigitSet{Digit::fromValue(1), three, Digit::fromValue(8)}));
    }

    void versionTwoOpens()
    {
        const QTemporaryDir folder;
        const QByteArray fixture = readFile(dataPath("progress/version-2.json"));
        writeFile(easyProgressPath(folder), fixture);
        const GameState game = GameRig(folder.path()).game.state();
        QVERIFY(game.position.notes[Cell(1)] == digitsOfText("18"));
        QVERIFY(game.fullyMarked == CellSet{Cell(1)});
        QCOMPARE(game.colours.cells[Cell(2)], Colour::Blue);
        QCOMPARE(game.colours.marks[Cell(1)][Digit::fromValue(8)], Colour::Orange);
        QVERIFY(game.filter == (Filter{Digit::fromValue(8), true}));
        QCOMPARE(game.seconds, 754);
    }

    void versionThreeOpens()
    {
        const QTemporaryDir folder;
        const QByteArray fixture = readFile(dataPath("progress/version-3.json"));
        writeFile(easyProgressPath(folder).replace(".json", "-k3y.json"), fixture);
        const StoredGame game = ProgressStore(folder.path()).allGames().at(0);
        QVERIFY(game.id == (GameId{gridOf(sample::easy), "k3y"}));
        QVERIFY(game.state
                == decodeProgress(readFile(dataPath("progress/version-2.json")), game.id)->state);
        QCOMPARE(game.home.path, "/puzzles/week end.sdk");
        QCOMPARE(game.home.index, 1);
        QCOMPARE(game.home.position.entries.value(Cell(0)), 2);
    }

    void theToolsOfTwoWindowsMergeToo()
    {
        const QTemporaryDir folder;
        {
            GameRig one(folder.path());
            GameRig other(folder.path());
            one.game.colourCells({Cell(0)}, Colour::Blue);
            other.game.colourCells({Cell(1)}, Colour::Green);
            one.game.colourMarks({Cell(3)}, two, Colour::Orange, false);
            other.game.colourMarks({Cell(3)}, three, Colour::Purple, false);
            one.game.setFilter({two});
            other.game.countSecond();
        }
        const GameState both = GameRig(folder.path()).game.state();
        QCOMPARE(both.colours.cells[Cell(0)], Colour::Blue);
        QCOMPARE(both.colours.cells[Cell(1)], Colour::Green);
        QCOMPARE(both.colours.marks[Cell(3)][two], Colour::Orange);
        QCOMPARE(both.colours.marks[Cell(3)][three], Colour::Purple);
        QVERIFY(both.filter == Filter{two});
        QCOMPARE(both.seconds, 1);
    }

    void onlyStartingAgainTurnsTheTimeBack()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.game.countSecond();
        rig.game.enter({Cell(0)}, two);
        rig.game.countSecond();
        rig.game.history()->undo();
        QCOMPARE(rig.game.state().seconds, 2);
        rig.game.restart();
        QCOMPARE(rig.game.state().seconds, 0);
        rig.game.history()->undo();
        QCOMPARE(rig.game.state().seconds, 2);
    }

    void aGameIsStoredFromItsFirstMove()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.game.setFilter({two});
        rig.game.countSecond();
        rig.game.storeTime();
        QVERIFY(rig.store.allGames().empty());
        rig.game.colourCells({Cell(0)}, Colour::Blue);
        QCOMPARE(rig.store.unfinishedGames(1).at(0).state.seconds, 1);
    }

    void aMarkIsAddedToAllCellsUnlessItIsBeingRuledOut()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.game.toggleNote({Cell(0)}, two, false);
        rig.game.toggleNote({Cell(0), Cell(1)}, two, false);
        QVERIFY(rig.game.position().notes[Cell(0)] == DigitSet{two});
        QVERIFY(rig.game.position().notes[Cell(1)] == DigitSet{two});
        rig.game.fillNotes();
        rig.game.toggleNote({Cell(0), Cell(1)}, two, false);
        QVERIFY(rig.game.position().notes[Cell(0)] == DigitSet{three});
        QVERIFY(rig.game.position().notes[Cell(1)] == digitsOfText("138"));
    }

    void unreadableProgressIsSetAsideNotOverwritten()
    {
        const QByteArray sound = readFile(dataPath("progress/version-3.json"));
        const auto with = [&sound](const char* part, const char* replacement) {
            return QByteArray(sound).replace(part, replacement);
        };
        for (const QByteArray& bytes :
             {sound.left(sound.size() / 2), with(R"("version":3)", R"("version":5)"),
              with(R"("index":1)", R"("index":-1)"), with("[1,8,2]", "[81,8,2]"),
              with("[1,8,2]", "[1,10,2]"), with("[1,8,2]", "[1,8,5]"), with("[1]", "[-1]"),
              with(":8,", ":10,"), with("754", "1e99")}) {
            const QTemporaryDir folder;
            writeFile(easyProgressPath(folder), bytes);
            ProgressStore store(folder.path());
            const QSignalSpy failures(&store, &ProgressStore::failed);
            QVERIFY(!store.find({gridOf(sample::easy)}));
            QCOMPARE(failures.size(), 1);
            const QFileInfoList kept = QDir(folder.path()).entryInfoList({"*.unreadable-*"});
            QCOMPARE(kept.size(), 1);
            QCOMPARE(readFile(kept.front().filePath()), bytes);
        }
    }

    void aFailedWriteIsReportedAndLosesNothingMeanwhile()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), "");
        GameRig rig(folder.filePath("file/progress"));
        QSignalSpy failures(&rig.store, &ProgressStore::failed);
        rig.game.enter({Cell(0)}, two);
        QVERIFY(failures.wait());
        QVERIFY(rig.store.find({gridOf(sample::easy)})->state == rig.game.state());
    }
};

CROSSHATCH_TEST_SUITE(GameTest)

} // namespace crosshatch::internal

#include "game_test.moc"
