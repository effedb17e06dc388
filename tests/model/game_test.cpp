#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/model/workbench/workbench.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace crosshatch::internal {
namespace {

struct GameRig {
    explicit GameRig(const QString& folder)
        : store(folder)
    {
        document.editClues(gridOf(sample::easy), "fill");
        bench.choose(Mode::Solve);
    }

    Document document;
    ProgressStore store;
    Workbench bench{document, store};
    Game& game = bench.game();
};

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

    void wrongEntriesAndNotesAreKnown()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.game.toggleNote({Cell(0)}, three, false);
        QVERIFY(rig.game.wrongNotes() == CellSet{Cell(0)});
        rig.game.enter({Cell(0)}, three);
        QVERIFY(rig.game.wrongEntries() == CellSet{Cell(0)});
        rig.game.enter({Cell(0)}, two);
        QVERIFY((rig.game.wrongEntries() | rig.game.wrongNotes()).empty());
    }

    void progressReachesTheDiskWithoutAnOrderlyExit()
    {
        const QTemporaryDir folder;
        GameRig running(folder.path());
        running.game.enter({Cell(0)}, two);
        running.game.toggleNote({Cell(1)}, three, false);
        QTRY_VERIFY(GameRig(folder.path()).game.position() == running.game.position());
        QCOMPARE(ProgressStore(folder.path()).progress(gridOf(sample::easy)), Progress::Started);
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

    void unreadableProgressIsSetAsideNotOverwritten()
    {
        const QByteArray later = readFile(dataPath("progress/version-1.json"))
                                     .replace(R"("version":1)", R"("version":2)");
        for (const QByteArray& bytes : {later.left(later.size() / 2), later}) {
            const QTemporaryDir folder;
            writeFile(easyProgressPath(folder), bytes);
            ProgressStore store(folder.path());
            const QSignalSpy failures(&store, &ProgressStore::failed);
            QVERIFY(!store.find(gridOf(sample::easy)));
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
        QVERIFY(rig.store.find(gridOf(sample::easy)) == rig.game.position());
    }
};

CROSSHATCH_TEST_SUITE(GameTest)

} // namespace crosshatch::internal

#include "game_test.moc"
