#include "tests/model/game_rig.h"
#include "tests/support/suite.h"
#include "ui/model/workbench/board_model.h"

#include <QTemporaryDir>

namespace crosshatch::internal {
namespace {

/// Presses Hint until the step is applied, and returns that step.
Step takeWholeHint(GameRig& rig)
{
    rig.awaitSteps();
    Step step = rig.bench.playback().storyboard()->walk().steps.at(0);
    for (int press = 0; press < 4; ++press)
        rig.bench.hint().advance();
    return step;
}

} // namespace

class HintTest : public QObject {
    Q_OBJECT

private slots:
    void hintsAloneSolveAPuzzleThatNeedsEliminations()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path(), sample::hard);
        int eliminations = 0;
        while (rig.game.progress() != Progress::Finished) {
            Board expected = rig.game.board();
            const Step step = takeWholeHint(rig);
            applyStep(step, expected);
            QVERIFY(rig.game.board() == expected);
            QCOMPARE(rig.bench.hint().stage(), Hint::Stage::None);
            eliminations += step.placed ? 0 : 1;
        }
        QVERIFY(eliminations > 0);
    }

    void anAppliedHintIsOneMove()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        takeWholeHint(rig);
        QCOMPARE(rig.game.position().entries.filledCells().size(), 1);
        rig.game.history()->undo();
        QVERIFY(withoutRecord(rig.game.state()) == GameState{{gridOf(sample::easy)}});
    }

    void partialMarksAreNeitherMistakesNorPremises()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        // One leaves out the true digit, and the other would look like a naked single.
        rig.game.toggleNote({Cell(0)}, Digit::fromValue(3), false);
        rig.game.toggleNote({Cell(1)}, Digit::fromValue(8), false);
        QVERIFY(rig.bench.playback().start() == Board(gridOf(sample::easy)));
        rig.awaitSteps();
        rig.bench.hint().advance();
        QCOMPARE(rig.bench.hint().stage(), Hint::Stage::Place);
        QVERIFY(rig.bench.hint().text().conclusion.isEmpty());
        QVERIFY(rig.bench.beginWatching());
    }

    void oneMarkInEveryCellIsStillPartial()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path(), sample::hard);
        rig.game.toggleNote(CellSet::all(), Digit::fromValue(5), false);
        QVERIFY(rig.game.cellsThatLostTheirDigit().empty());
        QVERIFY(rig.game.board() == Board(gridOf(sample::hard)));
    }

    void whatIsRubbedOutOfFullMarksIsRuledOut()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        for (Digit digit : digitsOfText("138"))
            rig.game.toggleNote({Cell(1)}, digit, false);
        rig.game.toggleNote({Cell(1)}, Digit::fromValue(3), false);
        QVERIFY(rig.game.board().candidates(Cell(1)) == digitsOfText("18"));
    }

    void marksThatCameForEveryCellAreCandidates()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        Position pasted{.clues = gridOf(sample::hard)};
        Board reduced(pasted.clues);
        const Grid solution = solveExactly(pasted.clues).solution;
        const Cell first = reduced.openCells().first();
        reduced.remove({first, (reduced.candidates(first) - *solution[first]).first()});
        for (Cell cell : reduced.openCells())
            pasted.notes[cell] = reduced.candidates(cell);
        rig.document.addPuzzles({pasted}, "paste");
        QVERIFY(rig.game.board() == reduced);
    }

    void aTrueDigitThatWasRubbedOutIsMentionedAndBlocksNothing()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.game.fillNotes();
        rig.game.toggleNote({Cell(0)}, Digit::fromValue(2), false);
        rig.awaitSteps();
        rig.bench.hint().advance();
        QVERIFY(
            rig.bench.hint().text().conclusion.text().contains("true digit in row 1, column 1"));
        rig.bench.hint().withdraw();
        QVERIFY(takeWholeHint(rig).placed);
        QCOMPARE(rig.game.position().entries.filledCells().size(), 1);
        QVERIFY(rig.game.wrongEntries().empty());
    }

    void aClashIsItsOwnProof()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.game.enter({Cell(0)}, Digit::fromValue(4));
        rig.bench.hint().showWhy();
        QCOMPARE(rig.bench.hint().text().opening.text(),
                 "The digit 4 already stands in row 1: look at row 1, column 3. So row 1, column 1 "
                 "is not 4.");
    }

    void theProofIsOfTheChosenDigitAndLeavesOutOtherWrongOnes()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        const BoardModel board(rig.bench);
        rig.game.enter({Cell(0)}, Digit::fromValue(3));
        rig.game.enter({Cell(80)}, Digit::fromValue(1));
        rig.bench.hint().showWhy({Cell(0)});
        Playback& playback = rig.bench.playback();
        QTRY_VERIFY(playback.isPlaying());
        QCOMPARE(rig.bench.mode(), Mode::Solve);
        QVERIFY(!board.state().digits[Cell(80)]);
        QVERIFY(!rig.bench.canTakeOver());
        playback.seek(playback.storyboard()->endScene() - 1);
        QCOMPARE(playback.explanation().conclusion.text(), "That is impossible, so r1c1 is not 3.");
        playback.stop();
        QCOMPARE(rig.bench.hint().stage(), Hint::Stage::None);
        QCOMPARE(board.state().digits.value(Cell(80)), 1);
    }

    void removingWrongDigitsGivesBackTheMarksThatTheyTook()
    {
        const QTemporaryDir folder;
        GameRig rig(folder.path());
        rig.game.fillNotes();
        rig.game.enter({Cell(80)}, Digit::fromValue(3));
        const Position right = rig.game.position();
        rig.game.enter({Cell(0)}, Digit::fromValue(3));
        const Position wrong = rig.game.position();
        rig.game.removeWrongEntries();
        QVERIFY(rig.game.position() == right);
        rig.game.history()->undo();
        QVERIFY(rig.game.position() == wrong);
    }

    void marksComeBackHoweverTheDigitThatTookThemGoes()
    {
        const Digit wrong = Digit::fromValue(3);
        const std::vector<std::function<void(Game&)>> ways{
            [](Game& game) { game.erase({Cell(0)}); },
            [](Game& game) { game.enter({Cell(0)}, Digit::fromValue(2)); },
            [](Game& game) { game.removeWrongEntries(); }};
        for (const auto& takeAway : ways) {
            const QTemporaryDir folder;
            {
                GameRig earlier(folder.path());
                earlier.game.toggleNote({Cell(1)}, wrong, false);
                earlier.game.enter({Cell(0)}, wrong);
                QVERIFY(earlier.game.position().notes[Cell(1)].empty());
            }
            GameRig rig(folder.path());
            takeAway(rig.game);
            QCOMPARE(rig.game.position().notes[Cell(1)], DigitSet{wrong});
            QVERIFY(rig.game.position().notes[Cell(3)].empty());
        }
    }
};

CROSSHATCH_TEST_SUITE(HintTest)

} // namespace crosshatch::internal

#include "hint_test.moc"
