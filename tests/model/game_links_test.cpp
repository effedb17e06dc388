#include "tests/model/game_suite.h"
#include "tests/support/suite.h"
#include "ui/model/game/game_places.h"
#include "ui/model/listing/repeats.h"

namespace crosshatch::internal {

/// A position belongs to where it came from, and a puzzle may have several games.
class GameLinksTest : public GameSuite {
    Q_OBJECT

    std::vector<StoredGame> offers() { return m_run->bench.games().alternatives(); }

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
