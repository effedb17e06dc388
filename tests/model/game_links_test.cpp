#include "tests/model/session_rig.h"
#include "tests/support/suite.h"
#include "ui/model/game/game_places.h"
#include "ui/model/listing/repeats.h"

namespace crosshatch::internal {

/// A position belongs to where it came from, and a puzzle may have several games.
class GameLinksTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    std::optional<SessionRig> m_run;
    const Position m_bare{gridOf(sample::easy)};
    const Position m_thirty = easyWithEntries(30);

    QString path(const char* name) const { return m_home->filePath(name); }
    void restart() { m_run.emplace(m_home->path()); }
    const Position& shown() const { return m_run->bench.position(); }
    std::vector<StoredGame> offers() { return m_run->bench.games().alternatives(); }

    void open(const char* name, const std::vector<Position>& positions)
    {
        writePositions(path(name), positions);
        m_run->open(path(name));
    }

    Position playOneMoveAndQuit()
    {
        open("list.sdm", {m_bare});
        const Position played = m_run->play(Cell(0), 2);
        restart();
        return played;
    }

    PuzzleIndices repeats()
    {
        const GameSnapshot games = m_run->bench.games().snapshot(GameLinks::Use::Show);
        return findRepeats(m_run->document.collection(), games, {}).indices;
    }

    static Position relabelled(const Position& position)
    {
        Position other;
        for (Cell cell : position.clues.filledCells())
            other.clues.setValue(cell, 10 - position.clues.value(cell));
        return other;
    }

private slots:
    void init()
    {
        m_home.emplace();
        restart();
    }

    void cleanup() { m_run.reset(); }

    void anOpenedPositionIsShownAsItIsAndSavedAsItIs()
    {
        const Position played = playOneMoveAndQuit();
        open("thirty.sdk", {m_thirty});
        QVERIFY(shown() == m_thirty);
        QCOMPARE(offers().size(), 1);
        QVERIFY(offers().front().state.position == played);
        QCOMPARE(m_run->save().status, WriteResult::Status::Unchanged);
    }

    void aPastedPositionIsShownAsItIs()
    {
        playOneMoveAndQuit();
        Board board(m_thirty);
        m_run->paste(libraryLine(board));
        QVERIFY(shown().entries == m_thirty.entries);

        // In a pencil-mark grid, a lone digit is a clue.
        Position marked = m_bare;
        for (Cell cell : Board(m_bare).openCells())
            marked.notes[cell] = DigitSet::all();
        m_run->paste(pencilMarksText(marked));
        QVERIFY(shown() == marked);
    }

    void aPositionPastedIntoAClearedGridIsShownAsItIs()
    {
        m_run->typeClues(m_bare.clues);
        m_run->play(Cell(0), 2);
        m_run->typeClues({});
        m_run->paste(sdkText(m_thirty));
        QVERIFY(shown() == m_thirty);
    }

    void aSolvedPositionIsShownAsItIs()
    {
        open("solved.sdk", {easyWithEntries(45)});
        QVERIFY(shown() == easyWithEntries(45));
    }

    void aMoveInAPositionLeavesTheEarlierGame()
    {
        const Position earlier = playOneMoveAndQuit();
        open("thirty.sdk", {m_thirty});
        const Position later = m_run->play(Cell(0), 3);
        restart();
        m_run->open(path("list.sdm"));
        QVERIFY(shown() == later);
        QCOMPARE(offers().size(), 1);
        m_run->bench.showGame(offers().front().id);
        QVERIFY(shown() == earlier);
    }

    void aGameFromElsewhereIsNeverSavedOverAPosition()
    {
        playOneMoveAndQuit();
        open("thirty.sdk", {m_thirty});
        m_run->bench.showGame(offers().front().id);
        QCOMPARE(m_run->play(Cell(1), 8).entries.filledCells().size(), 2);
        m_run->save();
        m_run->save(path("copy.sdk"));
        for (const char* name : {"thirty.sdk", "copy.sdk"})
            QVERIFY(positionsInFile(path(name)) == std::vector{m_thirty});
        m_run->bench.showGame({});
        QVERIFY(shown() == m_thirty);
    }

    void aGameThatWentOnFromAPositionIsSavedThereLater()
    {
        open("thirty.sdk", {m_thirty});
        m_run->play(Cell(0), 2);
        m_run->save();
        const Position saved = shown();
        const Position played = m_run->play(Cell(1), 8);
        restart();
        m_run->open(path("thirty.sdk"));
        QVERIFY(shown() == saved);
        QCOMPARE(offers().size(), 1);
        m_run->bench.showGame(offers().front().id);
        m_run->save();
        QVERIFY(positionsInFile(path("thirty.sdk")) == std::vector{played});
    }

    void whatOneSaveHasWrittenOutlivesALookAtAnotherGame()
    {
        playOneMoveAndQuit();
        for (const Position& start : {m_thirty, m_bare}) {
            open("game.sdk", {start});
            m_run->play(Cell(1), 8);
            restart();
            m_run->open(path("game.sdk"));
            const Position saved = m_run->play(Cell(3), 1);
            m_run->save();
            QVERIFY(!offers().empty());
            for (const StoredGame& other : offers()) {
                m_run->bench.showGame(other.id);
                m_run->play(Cell(4), 3);
                m_run->save();
                QVERIFY(positionsInFile(path("game.sdk")) == std::vector{saved});
            }
        }
    }

    void startingAgainSparesAGameFromElsewhere()
    {
        const Position played = playOneMoveAndQuit();
        open("other.sdm", {m_bare});
        m_run->bench.game().restart();
        QVERIFY(shown() == m_bare);
        QVERIFY(m_run->store.unfinishedGames(1).at(0).state.position == played);

        m_run->play(Cell(1), 8);
        m_run->bench.game().restart();
        QCOMPARE(m_run->store.unfinishedGames(2).size(), 1);
    }

    void aDuplicateStartsFromWhereTheGameHasCome()
    {
        open("thirty.sdk", {m_thirty});
        const Position copied = m_run->play(Cell(0), 2);
        m_run->document.duplicatePuzzles({0});
        QVERIFY(shown() == copied);
        const Position played = m_run->play(Cell(1), 8);
        m_run->save();
        QVERIFY(positionsInFile(path("thirty.sdk")) == (std::vector{copied, played}));
    }

    void aReleasedGameThatWentOnFromAFilesPositionIsSavedThere()
    {
        const GameState played{easyWithEntries(31)};
        m_run->store.record({m_bare.clues}, {played, played}, GameHome{path("a.sdk"), 0, m_bare});
        open("a.sdk", {m_thirty});
        m_run->bench.showGame(offers().at(0).id);
        m_run->save();
        QVERIFY(positionsInFile(path("a.sdk")) == std::vector{played.position});
    }

    void aPastedCopyOfAGameIsAnotherGame()
    {
        const Position played = playOneMoveAndQuit();
        m_run->paste(sdkText(played));
        m_run->bench.game().restart();
        QVERIFY(m_run->store.unfinishedGames(1).at(0).state.position == played);
    }

    void aPositionsGameIsNotTakenAwayByItsBareClues()
    {
        open("thirty.sdk", {m_thirty});
        m_run->play(Cell(0), 2);
        open("list.sdm", {m_bare});
        const Position played = m_run->play(Cell(1), 8);
        m_run->save(path("copy.sdm"));
        m_run->open(path("thirty.sdk"));
        m_run->bench.showGame(offers().at(0).id);
        m_run->save();
        QVERIFY(positionsInFile(path("thirty.sdk")) == std::vector{played});
    }

    void anEarlierGameFindsItsPuzzleInARearrangedFile()
    {
        open("set.sdk", {{gridOf(sample::hard)}, {gridOf(sample::extreme)}, m_bare, m_bare});
        m_run->document.setCurrentIndex(2);
        const Position played = m_run->play(Cell(0), 2);
        restart();
        m_run->open(path("set.sdk"));
        m_run->document.removePuzzles({0});
        m_run->save();
        QVERIFY(positionsInFile(path("set.sdk"))
                == (std::vector<Position>{{gridOf(sample::extreme)}, played, m_bare}));
    }

    void aSavedGameComesBackWithItsColours()
    {
        open("game.sdk", {m_bare});
        m_run->play(Cell(0), 2);
        m_run->bench.game().colourCells({Cell(1)}, Colour::Green);
        m_run->save();
        restart();
        m_run->open(path("game.sdk"));
        QCOMPARE(m_run->bench.game().state().colours.cells[Cell(1)], Colour::Green);
        m_run->play(Cell(1), 8);
        QCOMPARE(m_run->store.allGames().size(), 1);
    }

    void aMoveChangesOnlyItsOwnRecord_data()
    {
        QTest::addColumn<int>("firstEntries");
        QTest::addColumn<int>("secondEntries");
        QTest::newRow("two positions") << 5 << 30;
        QTest::newRow("the same position twice") << 5 << 5;
        QTest::newRow("a position and its clues") << 5 << 0;
        QTest::newRow("the clues and a position") << 0 << 5;
        QTest::newRow("the clues twice") << 0 << 0;
    }

    void aMoveChangesOnlyItsOwnRecord()
    {
        QFETCH(int, firstEntries);
        QFETCH(int, secondEntries);
        const Position second = easyWithEntries(secondEntries);
        open("two.sdk", {easyWithEntries(firstEntries), second});
        const Position played = m_run->play(Cell(0), 2);
        m_run->document.setCurrentIndex(1);
        QVERIFY(shown() == (firstEntries + secondEntries == 0 ? played : second));
        m_run->save();
        QVERIFY(positionsInFile(path("two.sdk")) == (std::vector{played, second}));

        restart();
        m_run->open(path("two.sdk"));
        m_run->document.setCurrentIndex(1);
        QVERIFY(shown() == second);
        m_run->save();
        QVERIFY(positionsInFile(path("two.sdk")) == (std::vector{played, second}));
    }

    void aGameStaysWithItsPuzzleThroughEditsOfTheList()
    {
        open("two.sdk", {m_thirty});
        m_run->document.duplicatePuzzles({0});
        const Position played = m_run->play(Cell(0), 2);
        m_run->document.setTitle("Mine");
        m_run->document.movePuzzles({1}, 0);
        QVERIFY(shown() == played);
        m_run->save();
        QVERIFY(positionsInFile(path("two.sdk")) == (std::vector{played, m_thirty}));
    }

    void bareCluesAreSavedWithAGameOnlyIfItWasPlayedThere()
    {
        const Position elsewhere = playOneMoveAndQuit();
        open("bare.sdk", {m_bare});
        QVERIFY(shown() == elsewhere);
        QCOMPARE(m_run->save().status, WriteResult::Status::Unchanged);

        const Position here = m_run->play(Cell(1), 8);
        restart();
        m_run->open(path("bare.sdk"));
        m_run->save();
        QVERIFY(positionsInFile(path("bare.sdk")) == std::vector{here});
    }

    void aPictureNeverReplacesAFinishedGame()
    {
        open("list.sdm", {m_bare});
        for (Cell cell : Board(m_bare).openCells())
            m_run->play(cell, gridOf(sample::easySolution).value(cell));
        m_run->document.clear();
        m_run->document.addPictured({{.position = m_thirty}}, {});
        m_run->bench.tool().pressReturn();
        QVERIFY(shown() == m_thirty);
        restart();
        m_run->open(path("list.sdm"));
        QCOMPARE(m_run->bench.game().progress(), Progress::Finished);
    }

    void ofDuplicatesThePlayedOneStays()
    {
        open("twins.sdm", {relabelled(m_bare), m_bare, m_bare});
        QCOMPARE(repeats(), (PuzzleIndices{1, 2}));
        m_run->document.setCurrentIndex(2);
        m_run->play(Cell(0), 2);
        QCOMPARE(repeats(), (PuzzleIndices{0, 1}));
        m_run->document.setCurrentIndex(0);
        m_run->play(Cell(0), 8);
        QCOMPARE(repeats(), PuzzleIndices{1});
    }

    void aPlayedPuzzleAndItsTitledTwinBothStay()
    {
        for (const Position& twin : {m_bare, relabelled(m_bare)}) {
            open("twins.txt", {m_bare, twin, twin});
            m_run->bench.game().restart();
            m_run->play(Cell(0), 2);
            m_run->document.setCurrentIndex(1);
            m_run->document.setTitle("Unplayed");
            QCOMPARE(repeats(), PuzzleIndices{2});
        }
    }

    void ofEqualPositionsOneThatWasPlayedOnIsNoDuplicate()
    {
        open("twins.sdk", {m_thirty, m_thirty, m_thirty});
        m_run->document.setCurrentIndex(1);
        m_run->play(Cell(0), 2);
        QCOMPARE(repeats(), PuzzleIndices{2});
    }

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

    void savingDoesNotChangeWhichGameIsTheLatest()
    {
        open("list.sdm", {m_bare, {gridOf(sample::hard)}});
        m_run->document.setCurrentIndex(1);
        m_run->play(Cell(1), 2);
        m_run->document.setCurrentIndex(0);
        m_run->play(Cell(0), 2);
        m_run->save(path("copy.sdm"));
        restart();
        const StoredGame latest = m_run->store.unfinishedGames(1).at(0);
        QVERIFY(latest.id.clues == m_bare.clues);
        QCOMPARE(latest.home.path, path("copy.sdm"));
    }

    void theFileOfAReleasedGameIsTakenFromTheSettings()
    {
        QDir().mkpath(path("progress"));
        writeFile(path("progress/") + sample::easy.data() + ".json",
                  readFile(dataPath("progress/version-2.json")));
        writeFile(path("settings.ini"), readFile(dataPath("settings-1-games.ini")));
        restart();
        const GameState released = m_run->store.allGames().at(0).state;
        Settings settings(path("settings.ini"));
        moveGamePlacesIntoGames(settings, m_run->store);
        restart();
        const StoredGame game = m_run->store.allGames().at(0);
        QVERIFY(game.state == released);
        QVERIFY(game.home == (GameHome{"/puzzles/week end.sdm", 1, m_bare}));
    }
};

CROSSHATCH_TEST_SUITE(GameLinksTest)

} // namespace crosshatch::internal

#include "game_links_test.moc"
