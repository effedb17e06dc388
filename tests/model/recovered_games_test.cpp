#include "tests/model/game_suite.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {

/// Work that is recovered after a crash has its games.
class RecoveredGamesTest : public GameSuite {
    Q_OBJECT

private slots:
    void aRecoveredCorrectionHasItsGame()
    {
        open("list.sdm", {m_bare});
        const Grid entries = m_run->play(Cell(0), 2).entries;
        setClue(m_run->document, 80, 3);
        const Position corrected{m_run->bench.clues(), entries};
        QVERIFY(crashAndRecover(m_run, m_home->path()));
        QVERIFY(shown() == corrected);
        m_run->save();
        restart();
        m_run->open(path("list.sdm"));
        QVERIFY(shown() == corrected);
    }

    void aRecoveredPositionHasItsMoves()
    {
        m_run->paste(sdkText(m_thirty));
        const Position played = m_run->play(Cell(0), 2);
        QVERIFY(crashAndRecover(m_run, m_home->path()));
        QVERIFY(shown() == played);
        m_run->save(path("game.sdk"));
        QVERIFY(positionsInFile(path("game.sdk")) == std::vector{played});
    }

    void theJournalLearnsOfAGameThatBeginsAfterTheLastEdit()
    {
        const Recovery recovery(m_run->document, m_run->bench.games(), path("recovery"));
        QSignalSpy recorded(&recovery, &Recovery::recorded);
        m_run->paste(sdkText(m_thirty));
        QVERIFY(recorded.wait(20'000));
        m_run->play(Cell(0), 2);
        QVERIFY(recorded.wait(20'000));
        const QFileInfo journal = QDir(path("recovery")).entryInfoList({"*.journal"}).at(0);
        QVERIFY(replayJournal(journal.filePath()).value().links.byPuzzle
                == m_run->bench.games().links().byPuzzle);
    }

    void whatWasSavedBeforeACrashIsSavedAgainAfterIt()
    {
        open("game.sdk", {m_thirty});
        const Position played = m_run->play(Cell(0), 2);
        m_run->save();
        m_run->paste(std::string(sample::hard));
        QVERIFY(crashAndRecover(m_run, m_home->path()));
        m_run->save();
        QVERIFY(positionsInFile(path("game.sdk")).at(0) == played);
    }
};

CROSSHATCH_TEST_SUITE(RecoveredGamesTest)

} // namespace crosshatch::internal

#include "recovered_games_test.moc"
