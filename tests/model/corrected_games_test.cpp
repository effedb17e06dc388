#include "tests/model/game_suite.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {

/// A game goes on when the clues of its puzzle are corrected.
class CorrectedGamesTest : public GameSuite {
    Q_OBJECT

private slots:
    void aGameFollowsACorrectionOnlyIfThatIsSaved()
    {
        for (const bool saves : {false, true}) {
            open("list.sdm", {m_bare});
            const Grid entries = m_run->play(Cell(0), 2).entries;
            setClue(m_run->document, 80, 3);
            const Grid corrected = m_run->bench.clues();
            m_run->bench.choose(Mode::Solve);
            QVERIFY(shown().entries == entries);
            if (saves)
                m_run->save();
            restart();
            QCOMPARE(m_run->store.unfinishedGames(2).size(), 1);
            const StoredGame latest = m_run->store.unfinishedGames(1).at(0);
            QVERIFY(latest.state.position == (Position{saves ? corrected : m_bare.clues, entries}));
            QCOMPARE(latest.home.path, path("list.sdm"));
        }
    }

    void aGameFromBeforeACorrectionIsListedUntilThatIsSaved_data()
    {
        QTest::addColumn<bool>("saves");
        QTest::newRow("discarded") << false;
        QTest::newRow("saved") << true;
    }

    void aGameFromBeforeACorrectionIsListedUntilThatIsSaved()
    {
        QFETCH(bool, saves);
        open("list.sdm", {m_bare});
        m_run->play(Cell(0), 2);
        setClue(m_run->document, 80, 3);
        m_run->play(Cell(1), 8);
        if (saves)
            m_run->save();
        restart();
        const std::vector<StoredGame> games = m_run->store.unfinishedGames(3);
        QCOMPARE(games.size(), saves ? 1 : 2);
        QCOMPARE(games.back().home.path, path("list.sdm"));
        QVERIFY(games.back().id.clues == positionsInFile(path("list.sdm")).at(0).clues);
    }

    void movesOnACorrectionStayWhenItIsTakenBack()
    {
        open("list.sdm", {m_bare});
        m_run->play(Cell(0), 2);
        m_run->play(Cell(80), 3);
        setClue(m_run->document, 80, 3);
        Grid entries = m_run->play(Cell(1), 8).entries;
        entries.setValue(Cell(80), 3);
        m_run->document.undoStack()->undo();
        restart();
        m_run->open(path("list.sdm"));
        QVERIFY(shown() == (Position{m_bare.clues, entries}));
        QCOMPARE(m_run->store.unfinishedGames(3).size(), 1);
    }

    void anEntryComesBackFromUnderAnyClue_data()
    {
        aGameFromBeforeACorrectionIsListedUntilThatIsSaved_data();
    }

    void anEntryComesBackFromUnderAnyClue()
    {
        QFETCH(bool, saves);
        open("list.sdm", {m_bare});
        m_run->play(Cell(0), 2);
        setClue(m_run->document, 80, 3);
        m_run->play(Cell(1), 8);
        setClue(m_run->document, 1, 8);
        m_run->play(Cell(0), 1);
        if (saves)
            m_run->save();
        setClue(m_run->document, 1, 0);
        m_run->bench.choose(Mode::Solve);
        QCOMPARE(shown().entries.value(Cell(1)), 8);
    }

    void twoWindowsShareAGameAgainWhenACorrectionIsTakenBack()
    {
        open("list.sdm", {m_bare});
        m_run->play(Cell(0), 2);
        restart();
        m_run->open(path("list.sdm"));
        m_run->bench.choose(Mode::Solve);
        setClue(m_run->document, 80, 3);
        Position both = withClues({m_run->play(Cell(1), 8)}, m_bare.clues).position;
        {
            SessionRig other(m_home->path());
            other.open(path("list.sdm"));
            other.play(Cell(80), 3);
        }
        m_run->document.undoStack()->undo();
        restart();
        both.entries.setValue(Cell(80), 3);
        const std::vector<StoredGame> games = m_run->store.gamesOf(m_bare.clues);
        QVERIFY(games.size() == 1 && games.front().state.position == both);
    }

    void theTimerDoesNotListACorrectedGameAgain()
    {
        const GameState played{m_thirty};
        GameState later = played;
        later.seconds = 5;
        m_run->store.record({m_bare.clues}, {played, played},
                            GameHome{.position = m_bare, .wasCorrected = true});
        m_run->store.record({m_bare.clues}, {played, later});
        QVERIFY(m_run->store.unfinishedGames(1).empty());
    }
};

CROSSHATCH_TEST_SUITE(CorrectedGamesTest)

} // namespace crosshatch::internal

#include "corrected_games_test.moc"
