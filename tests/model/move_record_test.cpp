#include "tests/model/game_rig.h"
#include "tests/support/suite.h"
#include "ui/model/game/progress_file.h"

#include <QTemporaryDir>

namespace crosshatch::internal {

class MoveRecordTest : public QObject {
    Q_OBJECT

    const Digit m_two = Digit::fromValue(2);
    const Digit m_three = Digit::fromValue(3);
    const GameId m_easy{gridOf(sample::easy)};
    std::optional<QTemporaryDir> m_folder;

    QString folder() const { return m_folder->path(); }
    void install(const QByteArray& bytes) const
    {
        writeFile(m_folder->filePath(progressFileName(m_easy)), bytes);
    }

private slots:
    void init() { m_folder.emplace(); }

    void undoAndRedoSurviveARestart()
    {
        std::vector<GameState> states;
        {
            GameRig rig(folder());
            Game& game = rig.game;
            const std::vector<std::function<void()>> moves{
                [] {},
                [&] { game.fillNotes(); },
                [&] { game.enter({Cell(0)}, m_three); },
                [&] { game.colourMarks({Cell(1)}, Digit::fromValue(8), Colour::Purple, false); },
                [&] { game.colourCells({Cell(2)}, Colour::Green); },
                [&] { game.removeWrongEntries(); },
                [&] { game.restart(); },
                [&] { game.enter({Cell(0)}, m_two); }};
            rig.wait(5);
            for (const auto& move : moves) {
                move();
                states.push_back(withoutRecord(game.state()));
            }
            game.history()->undo();
            game.history()->undo();
        }
        // Each run of the program goes to another place in the history.
        for (int index : {7, 0, 3, 6, 5, 1, 2, 4}) {
            GameRig rig(folder());
            QCOMPARE(rig.game.history()->count(), 7);
            rig.game.history()->setIndex(index);
            QVERIFY(withoutRecord(rig.game.state()) == states[index]);
        }
    }

    void anEditOfTheFileIsUndoneBeforeYesterdaysMoves()
    {
        GameRig(folder()).game.enter({Cell(0)}, m_two);
        GameRig rig(folder(), sample::hard);
        rig.document.addPuzzles({{.clues = m_easy.clues}}, "add");
        QCOMPARE(rig.bench.mode(), Mode::Solve);
        QVERIFY(rig.game.history()->canUndo());
        QCOMPARE(rig.bench.timeline().forUndo(), rig.document.undoStack());
    }

    void twoWindowsWriteOneRecord()
    {
        {
            GameRig one(folder());
            GameRig other(folder());
            one.game.enter({Cell(0)}, m_three);
            other.enterTruth(Cell(1));
            one.game.history()->undo();
        }
        GameRig rig(folder());
        QCOMPARE(decodeEvents(rig.game.state().record).size(), 3);
        QCOMPARE(rig.game.history()->index(), 1);
        QVERIFY(rig.finish().attempt.isWhole);
        QVERIFY(rig.finish().cells(RecapLine::Kind::Slip) == CellSet{Cell(0)});
    }

    void timeAloneIsNoMoveButReachesAnotherWindow()
    {
        GameRig(folder()).enterTruth(Cell(0));
        GameRig waiting(folder());
        const QDateTime lastMove = waiting.store.find(m_easy)->lastMove;
        GameRig(folder()).wait(20);
        waiting.game.reload();
        QCOMPARE(waiting.game.state().seconds, 20);
        QCOMPARE(waiting.store.find(m_easy)->lastMove, lastMove);
    }

    void versionFourOpensAndIsWrittenTheSame()
    {
        const QByteArray fixture = readFile(dataPath("progress/version-4.json"));
        QCOMPARE(encodeProgress(*decodeProgress(fixture, m_easy)), fixture);
        install(fixture);
        GameRig rig(folder());
        const Recap& recap = rig.finish();
        QVERIFY(recap.attempt.isWhole);
        QCOMPARE(recap.seconds, 84);
        QVERIFY(recap.cells(RecapLine::Kind::Pause) == (CellSet{Cell(3), Cell(16), Cell(35)}));
        QVERIFY(recap.cells(RecapLine::Kind::Slip) == CellSet{Cell(10)});
        QCOMPARE(recap.count(RecapLine::Kind::Hint), 2);
        rig.game.history()->setIndex(0);
        QVERIFY(rig.game.position().isBare());
    }

    void aDamagedRecordCostsOnlyWhatItHeld()
    {
        const QByteArray sound = readFile(dataPath("progress/version-4.json"));
        const GameState whole = withoutRecord(decodeProgress(sound, m_easy)->state);
        const auto with = [&sound](const char* part, const char* replacement) {
            return QByteArray(sound).replace(part, replacement);
        };
        for (const QByteArray& bytes :
             {with(R"("record":)", R"("record":7,"x":)"), with(" a 8 1;", " a 8;"),
              with(" a 8 1;", " 51 8 1;"), with(" a 8 1;", " a 8 f;"), with(" a 8 1;", " a 8 2;"),
              with(" a 8 1;", " a 8 ffffffffffffffff;"), with(" a 8 1;", " a 8 1;\u00e9;;m;"),
              with(" 19 d438", " ffffffffff d438")}) {
            QVERIFY(bytes != sound);
            install(bytes);
            GameRig rig(folder());
            QVERIFY(withoutRecord(rig.game.state()) == whole);
            QVERIFY(!rig.finish().attempt.isWhole);
            QCOMPARE(rig.finish().count(RecapLine::Kind::Slip), 0);
        }
    }

    void aLongRecordLosesItsOldestMovesAndSaysSo()
    {
        GameEvent event{.kind = GameEvent::Kind::OwnMove};
        event.move.after.position.notes[Cell(0)] = {m_two};
        QByteArray record;
        for (; record.size() < 200'000; ++event.id)
            record += encodeEvent(event);
        QByteArray stored;
        mergeRecord(stored, {}, record);
        QVERIFY(stored.size() <= 1 << 17);
        QVERIFY(stored.startsWith(unknownPast) && record.endsWith(stored.mid(2)));
    }
};

CROSSHATCH_TEST_SUITE(MoveRecordTest)

} // namespace crosshatch::internal

#include "move_record_test.moc"
