#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/model/attempt/attempt.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace crosshatch::internal {
namespace {

struct AttemptRig {
    explicit AttemptRig(const QString& folder)
        : store(folder)
    {
        document.editClues(gridOf(sample::easy), "fill");
        attempt.setActive(true);
    }

    Document document;
    ProgressStore store;
    Attempt attempt{document, store};
};

QString easyProgressPath(const QTemporaryDir& folder)
{
    return folder.filePath(QString::fromUtf8(sample::easy) + ".json");
}

constexpr Digit two = Digit::fromValue(2);
constexpr Digit three = Digit::fromValue(3);

} // namespace

class AttemptTest : public QObject {
    Q_OBJECT

private slots:
    void cluesAreLocked()
    {
        const QTemporaryDir folder;
        AttemptRig rig(folder.path());
        rig.attempt.enter({Cell(2), two});
        rig.attempt.toggleNote({Cell(2), two}, {});
        rig.attempt.clear(Cell(2));
        QCOMPARE(rig.attempt.undoStack()->count(), 0);
    }

    void undoBringsBackErasedNotes()
    {
        const QTemporaryDir folder;
        AttemptRig rig(folder.path());
        rig.attempt.fillNotes();
        const Position before = rig.attempt.position();
        rig.attempt.enter({Cell(0), three});
        QVERIFY(before.notes[Cell(1)].contains(three));
        QVERIFY(!rig.attempt.position().notes[Cell(1)].contains(three));
        rig.attempt.undoStack()->undo();
        QVERIFY(rig.attempt.position() == before);
    }

    void wrongEntriesAndNotesAreKnown()
    {
        const QTemporaryDir folder;
        AttemptRig rig(folder.path());
        rig.attempt.toggleNote({Cell(0), three}, {});
        QVERIFY(rig.attempt.wrongNotes() == CellSet{Cell(0)});
        rig.attempt.enter({Cell(0), three});
        QVERIFY(rig.attempt.wrongEntries() == CellSet{Cell(0)});
        rig.attempt.enter({Cell(0), two});
        QVERIFY((rig.attempt.wrongEntries() | rig.attempt.wrongNotes()).empty());
    }

    void progressReachesTheDiskWithoutAnOrderlyExit()
    {
        const QTemporaryDir folder;
        AttemptRig running(folder.path());
        running.attempt.enter({Cell(0), two});
        running.attempt.toggleNote({Cell(1), three}, {});
        QTRY_VERIFY(AttemptRig(folder.path()).attempt.position() == running.attempt.position());
        QCOMPARE(ProgressStore(folder.path()).progress(gridOf(sample::easy)), Progress::Started);
    }

    void undoAfterChangingPuzzleTouchesNeither()
    {
        const QTemporaryDir folder;
        AttemptRig rig(folder.path());
        rig.attempt.enter({Cell(0), two});
        rig.document.addPuzzles({{.clues = gridOf(sample::hard)}}, "add");
        QVERIFY(!rig.attempt.undoStack()->canUndo());
        rig.document.setCurrentIndex(0);
        QCOMPARE(rig.attempt.position().entries.value(Cell(0)), 2);
        rig.attempt.undoStack()->undo();
        QCOMPARE(rig.attempt.position().entries.value(Cell(0)), 0);
    }

    void aStartedPuzzleOpensAsAGameAndOthersDoNot()
    {
        const QTemporaryDir folder;
        AttemptRig rig(folder.path());
        rig.attempt.enter({Cell(0), two});
        rig.attempt.setActive(false);
        rig.document.addPuzzles({{.clues = gridOf(sample::hard)}}, "add");
        rig.document.setCurrentIndex(0);
        QVERIFY(rig.attempt.isActive());
        rig.document.setCurrentIndex(1);
        QVERIFY(!rig.attempt.isActive());
    }

    void aFilesEntriesStartAnAttempt()
    {
        const QTemporaryDir folder;
        AttemptRig rig(folder.path());
        rig.attempt.setActive(false);
        Position game{.clues = gridOf(sample::hard)};
        game.entries.set(Cell(1), two);
        rig.document.addPuzzles({game}, "add");
        QVERIFY(rig.attempt.isActive());
        QVERIFY(rig.attempt.position() == game);
    }

    void versionOneOpens()
    {
        const QTemporaryDir folder;
        writeFile(easyProgressPath(folder), readFile(dataPath("progress/version-1.json")));
        const AttemptRig rig(folder.path());
        QCOMPARE(rig.attempt.position().entries.value(Cell(0)), 2);
        QVERIFY(rig.attempt.position().notes[Cell(1)]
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
        AttemptRig rig(folder.filePath("file/progress"));
        QSignalSpy failures(&rig.store, &ProgressStore::failed);
        rig.attempt.enter({Cell(0), two});
        QVERIFY(failures.wait());
        QVERIFY(rig.store.find(gridOf(sample::easy)) == rig.attempt.position());
    }
};

CROSSHATCH_TEST_SUITE(AttemptTest)

} // namespace crosshatch::internal

#include "attempt_test.moc"
