#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "ui/model/files/recovery.h"
#include "ui/model/files/text_writer.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <csignal>

namespace crosshatch::internal {

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    /// No test here plays, so the games need only last as long as their document.
    GameLinks& gamesOf(Document& document) const
    {
        auto* store = new ProgressStore(m_folder->filePath("progress"));
        auto* games = new GameLinks(document, *store);
        games->setParent(&document);
        store->setParent(games);
        return *games;
    }

    QString journals() const { return m_folder->filePath("recovery"); }
    QFileInfoList journalFiles() const { return QDir(journals()).entryInfoList({"*.journal"}); }

    static bool awaitRecording(const Recovery& recovery)
    {
        return QSignalSpy(&recovery, &Recovery::recorded).wait(20'000);
    }

    static bool restoreOnly(Recovery& recovery)
    {
        const std::vector<AbandonedWork> found = recovery.findAbandoned();
        if (found.size() != 1)
            return false;
        recovery.restore(found.front());
        return QSignalSpy(&recovery, &Recovery::restored).wait(20'000);
    }

    /// A journal of an untitled puzzle whose last cell is 1, then 2, then 3.
    QByteArray threeStates() const
    {
        const QString path = m_folder->filePath("three");
        Document document;
        JournalWriter writer(path);
        for (int value = 1; value <= 3; ++value) {
            setClue(document, 80, value);
            writer.append(
                {document.collection(),
                 {.file = document.file(), .time = QDateTime::fromSecsSinceEpoch(value)}});
        }
        return readFile(path);
    }

    /// 0 if nothing can be recovered from `bytes`.
    int lastCellAfterReplay(const QByteArray& bytes) const
    {
        writeFile(m_folder->filePath("replayed"), bytes);
        const auto state = replayJournal(m_folder->filePath("replayed"));
        return state ? state->collection.puzzle(0).position().clues.value(Cell(80)) : 0;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        QDir().mkpath(journals());
    }

    void bringsBackTheWorkOfAKilledProcess()
    {
        const QString path = m_folder->filePath("list.sdm");
        const QByteArray rest = "bad " + numberedLine(9).mid(1) + "\r\n";
        writeFile(path, "Title\r\n" + numberedList(3, "\r\n") + rest);
        const pid_t child = startChild([&] {
            Document document;
            const Recovery recovery(document, gamesOf(document), journals());
            openNow(document, path);
            document.removePuzzles({0});
            awaitRecording(recovery);
            document.insertEmptyPuzzle(1);
            setClue(document, 80, 7);
            return awaitRecording(recovery) && raise(SIGKILL) == 0;
        });
        QVERIFY(WIFSIGNALED(statusOfChild(child)));

        Document document;
        Recovery recovery(document, gamesOf(document), journals());
        QVERIFY(restoreOnly(recovery));
        QVERIFY(document.isModified());
        QCOMPARE(document.currentIndex(), 1);
        QCOMPARE(saveNow(document, document.file().path).status, WriteResult::Status::Written);
        QCOMPARE(readFile(path), "Title\r\n" + numberedLine(2) + "\r\n" + numberedLine(7) + "\r\n"
                                     + numberedLine(3) + "\r\n" + rest);
    }

    void recoveredWorkIsNeverWithoutAJournal()
    {
        writeFile(journals() + "/old.journal", threeStates());
        Document document;
        Recovery recovery(document, gamesOf(document), journals());
        QVERIFY(restoreOnly(recovery));
        QCOMPARE(journalFiles().size(), 1);
        QVERIFY(awaitRecording(recovery));
        QCOMPARE(journalFiles().size(), 1);
        QVERIFY(journalFiles().front().fileName() != "old.journal");
    }

    void aKeyAddsLittleToALargeJournal()
    {
        Document document;
        const Recovery recovery(document, gamesOf(document), journals());
        writeFile(m_folder->filePath("large.sdm"), numberedList(20'000));
        openNow(document, m_folder->filePath("large.sdm"));
        setClue(document, 0, 1);
        QVERIFY(awaitRecording(recovery));
        const QByteArray before = readFile(journalFiles().front().filePath());
        document.undoStack()->undo();
        QVERIFY(awaitRecording(recovery));
        setClue(document, 0, 2);
        QVERIFY(awaitRecording(recovery));
        const QByteArray after = readFile(journalFiles().front().filePath());
        QVERIFY(after.startsWith(before));
        QVERIFY(after.size() - before.size() < 1000);
    }

    void runningCopiesLeaveEachOtherAlone()
    {
        Document first;
        Document second;
        const Recovery firstRecovery(first, gamesOf(first), journals());
        setClue(first, 80, 1);
        QVERIFY(awaitRecording(firstRecovery));
        {
            Recovery secondRecovery(second, gamesOf(second), journals());
            QVERIFY(secondRecovery.findAbandoned().empty());
            setClue(second, 80, 2);
            QVERIFY(awaitRecording(secondRecovery));
            QCOMPARE(journalFiles().size(), 2);
            secondRecovery.discard();
        }
        QCOMPARE(journalFiles().size(), 1);
        QCOMPARE(lastCellAfterReplay(readFile(journalFiles().front().filePath())), 1);

        writeFile(journals() + "/old.journal", threeStates());
        const std::vector<AbandonedWork> onOffer = firstRecovery.findAbandoned();
        QCOMPARE(onOffer.size(), 1);
        QVERIFY(Recovery(second, gamesOf(second), journals()).findAbandoned().empty());
    }

    void savedWorkIsNotOffered()
    {
        Document document;
        {
            const Recovery recovery(document, gamesOf(document), journals());
            setClue(document, 0, 1);
            QVERIFY(awaitRecording(recovery));
            saveNow(document, m_folder->filePath("saved.sdm"));
            QVERIFY(awaitRecording(recovery));
            QVERIFY(QFile::copy(journalFiles().front().filePath(), journals() + "/killed.journal"));
        }
        QCOMPARE(journalFiles().size(), 1);
        QVERIFY(Recovery(document, gamesOf(document), journals()).findAbandoned().empty());
        QVERIFY(QDir(journals()).isEmpty());
    }

    void damageAnywhereGivesAnEarlierStateOrNone()
    {
        const QByteArray whole = threeStates();
        QCOMPARE(lastCellAfterReplay(whole), 3);
        int reached = 0;
        for (qsizetype at = 0; at < whole.size(); ++at) {
            const int whenCut = lastCellAfterReplay(whole.left(at));
            QVERIFY(whenCut == reached || whenCut == ++reached);
            QByteArray flipped = whole;
            flipped[at] = static_cast<char>(flipped[at] ^ 0x10);
            QCOMPARE(lastCellAfterReplay(flipped), whenCut);
        }
        QCOMPARE(reached, 2);
    }

    void saysWhenItCannotRecordAndCatchesUpLater()
    {
        const QString blocked = m_folder->filePath("blocked");
        writeFile(blocked, "a file where the folder should be");
        Document document;
        const Recovery recovery(document, gamesOf(document), blocked);
        setClue(document, 0, 1);
        QVERIFY(QSignalSpy(&recovery, &Recovery::recordingFailed).wait(20'000));
        QFile::remove(blocked);
        setClue(document, 80, 2);
        QVERIFY(awaitRecording(recovery));
        const QString journal = QDir(blocked).entryInfoList({"*.journal"}).front().filePath();
        QCOMPARE(lastCellAfterReplay(readFile(journal)), 2);
    }

    void leavesALaterVersionsJournalAlone()
    {
        writeFile(journals() + "/later.journal", QByteArray("Crosshatch recovery\n\0\0\0\5?", 25));
        Document document;
        QVERIFY(Recovery(document, gamesOf(document), journals()).findAbandoned().empty());
        QCOMPARE(journalFiles().size(), 1);
    }

    void titlesCanBeWrittenBackAfterADetourAndARecovery()
    {
        const QByteArray original = "Title\n" + numberedLine(1) + " comment\n";
        writeFile(m_folder->filePath("list.sdm"), original);
        {
            Document document;
            const Recovery recovery(document, gamesOf(document), journals());
            openNow(document, m_folder->filePath("list.sdm"));
            saveNow(document, m_folder->filePath("list.sdk"));
            document.duplicatePuzzles({0});
            QVERIFY(awaitRecording(recovery));
        }
        Document document;
        Recovery recovery(document, gamesOf(document), journals());
        QVERIFY(restoreOnly(recovery));
        saveNow(document, m_folder->filePath("again.sdm"));
        QCOMPARE(readFile(m_folder->filePath("again.sdm")),
                 original + numberedLine(1) + " comment\n");
    }

    void titlesAreRecovered()
    {
        const QString path = m_folder->filePath("set.txt");
        writeFile(path, numberedLine(1) + " Warm-up\n" + numberedLine(2) + " Homework\n");
        {
            Document document;
            const Recovery recovery(document, gamesOf(document), journals());
            openNow(document, path);
            document.setTitle("Für später");
            QVERIFY(awaitRecording(recovery));
        }
        Document document;
        Recovery recovery(document, gamesOf(document), journals());
        QVERIFY(restoreOnly(recovery));
        QCOMPARE(document.collection().puzzle(1).title(), "Homework");
        saveNow(document, path);
        QCOMPARE(readFile(path),
                 numberedLine(1) + " Für später\n" + numberedLine(2) + " Homework\n");
    }

    void readsEveryVersion_data()
    {
        QTest::addColumn<QString>("fixture");
        for (const char* name : {"recovery-1.journal", "recovery-3.journal", "recovery-4.journal"})
            QTest::newRow(name) << name;
    }

    void readsEveryVersion()
    {
        QFETCH(QString, fixture);
        const std::optional<JournalState> state = replayJournal(dataPath(fixture));
        QVERIFY(state);
        QCOMPARE(state->status.file.path, "/puzzles/week end.sdm");
        QCOMPARE(state->status.current, 1);
        QCOMPARE(state->collection.problem(0).error().kind, ParseError::Kind::WrongCellCount);
        QCOMPARE(state->collection.puzzle(1).position().entries.value(Cell(1)), 6);
        writeText(state->collection, {m_folder->filePath("out.sdm")});
        QCOMPARE(readFile(m_folder->filePath("out.sdm")), "Title\r\n" + numberedLine(1) + "\r\n"
                                                              + numberedLine(2).mid(1) + "\r\n"
                                                              + numberedLine(7) + "\r\n");
    }

    void versionFourKnowsTheSavedFormOfAnEditedPuzzle()
    {
        const JournalState state = replayJournal(dataPath("recovery-4.journal")).value();
        const ItemView saved = state.collection.item(state.savedForms().at(0));
        QCOMPARE(saved.clues().unpacked().toSdm(), numberedLine(3).toStdString());
        QVERIFY(saved.id() == state.collection.puzzle(1).id());
    }

    void versionFourKnowsTheGamesOfAPuzzle()
    {
        const JournalState state = replayJournal(dataPath("recovery-4.journal")).value();
        const Position puzzle = state.collection.puzzle(1).position();
        const GameLink expected{.shown = GameId{puzzle.clues, "abc"},
                                .played = GameId{puzzle.clues},
                                .correction =
                                    Correction{GameId{puzzle.clues, "def"}, puzzle, {puzzle.clues}},
                                .saved = puzzle};
        QVERIFY(state.links.byPuzzle
                == (LinksByPuzzle{{state.collection.puzzle(1).id(), expected}}));
        QVERIFY(state.links.filed.puzzle(0).id() == state.collection.puzzle(1).id());
    }
};

CROSSHATCH_TEST_SUITE(RecoveryTest)

} // namespace crosshatch::internal

#include "recovery_test.moc"
