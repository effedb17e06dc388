#include "core/catalogue/catalogue.h"
#include "core/path/basics.h"
#include "tests/model/game_rig.h"
#include "tests/support/suite.h"
#include "ui/model/workbench/board_model.h"

#include <QTemporaryDir>

namespace crosshatch::internal {
namespace {

/// Its easiest path has five hard steps, but several steps finish it at once.
constexpr std::string_view shortcutPuzzle =
    "000000030037060085000000000081009023000030060009050008000000010508390006760200000";

/// The first row of the easy sample is ..4..6.79, and is solved by 284136579.
struct AskingRig : QTemporaryDir, GameRig {
    explicit AskingRig(Mode mode, std::string_view sdm = sample::easy)
        : GameRig(QTemporaryDir::path(), sdm)
    {
        playback.setSpeed(0.001);
        bench.choose(mode);
        awaitSteps();
    }

    const Storyboard& shown() const { return *playback.storyboard(); }
    const Walkthrough& ask(Cell cell, int digit = 0)
    {
        bench.ask({cell, digit == 0 ? std::nullopt : std::optional(Digit::fromValue(digit))});
        awaitSteps();
        return shown().walk();
    }
    QString ending() const { return shown().explanation(shown().endScene()).paragraph().text(); }
    const Storyboard& list(const ChoiceOptions& options)
    {
        playback.showPath();
        bench.sideTrips().setChoiceOptions(options);
        bench.sideTrips().showChoices();
        awaitSteps();
        return shown();
    }
    int hardSteps()
    {
        awaitSteps();
        return static_cast<int>(
            std::ranges::count_if(playback.path().walk().steps,
                                  [](const Step& step) { return !isBasic(step.technique); }));
    }

    Playback& playback = bench.playback();
    BoardModel board{bench};
};

bool finishesPuzzle(const Consequence& consequence)
{
    return consequence.finishes != Consequence::Finish::None;
}

} // namespace

class SideTripsTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerIsPlayedFromThePositionShownAndLeadsBack()
    {
        AskingRig rig(Mode::Watch);
        rig.playback.seek(5);
        const Board position = rig.playback.scene()->board;
        const Cell cell = position.openCells().last();
        QCOMPARE(rig.ask(cell).ending, Ending::Answered);
        QVERIFY(rig.playback.isPlaying());
        QVERIFY(rig.shown().scene(0).board == position);
        rig.playback.seekEnd();
        QVERIFY(rig.board.state().asked == Question{cell});
        QVERIFY(rig.board.state().digits[cell]);

        // A second question starts where the first has got to, and one step leads back from both.
        const Board reached = rig.playback.scene()->board;
        rig.ask(reached.openCells().first());
        QVERIFY(rig.shown().scene(0).board == reached);
        rig.playback.showPath();
        QVERIFY(rig.shown().isWholePath() && !rig.board.state().asked);
        QCOMPARE(rig.playback.sceneIndex(), 5);
    }

    void aCellThatThePathHasFilledIsAnsweredByItsStep()
    {
        AskingRig rig(Mode::Watch);
        const Candidate placed = *rig.shown().walk().steps[7].placed;
        rig.playback.seekEnd();
        const Walkthrough& answer = rig.ask(placed.cell);
        QCOMPARE(answer.steps.size(), 1);
        QVERIFY(answer.steps[0].placed == placed);
    }

    void insideANetTheAssumptionDoesNotCount()
    {
        AskingRig rig(Mode::Watch, sample::extreme);
        int scene = 0;
        while (rig.shown().scene(scene).ghosts.empty())
            ++scene;
        rig.playback.seek(scene);
        const Board before =
            rig.shown().scene(rig.shown().sceneOfStep(rig.playback.scene()->stepIndex)).board;
        rig.bench.ask({rig.playback.scene()->ghosts.first()});
        QVERIFY(rig.shown().scene(0).board == before);
    }

    void aDigitInTheWayNeedsNoStep()
    {
        AskingRig rig(Mode::Solve);
        rig.game.toggleNote({Cell(0)}, Digit::fromValue(4), false);
        QVERIFY(rig.ask(Cell(0), 4).steps.empty());
        QVERIFY(rig.playback.explanation().opening.text().contains("already stands in row 1"));
        QVERIFY(rig.board.state().hinted == CellSet{Cell(2)});
        QVERIFY(rig.board.state().notes[Cell(0)] == digitsOfText("4"));
        QVERIFY(rig.ask(Cell(2)).steps.empty());
        QVERIFY(rig.ending().endsWith("column 3 holds 4 already."));
    }

    void aGameStaysAsItIsWithItsMarksInView()
    {
        AskingRig rig(Mode::Solve);
        rig.game.toggleNote({Cell(80)}, Digit::fromValue(3), false);
        const GameState before = rig.game.state();
        const int moves = rig.game.history()->count();
        QCOMPARE(rig.ask(Cell(0)).ending, Ending::Answered);
        QVERIFY(rig.board.state().notes[Cell(80)].contains(Digit::fromValue(3)));
        QVERIFY(rig.bench.beginWatching());
        rig.playback.seekEnd();
        rig.playback.showPath();
        QCOMPARE(rig.bench.mode(), Mode::Solve);
        QCOMPARE(rig.playback.stage(), Playback::Stage::Idle);
        QVERIFY(withoutRecord(rig.game.state()) == withoutRecord(before));
        QCOMPARE(rig.game.history()->count(), moves);
    }

    void theUsersOwnWorkInTheCellIsLeftOut()
    {
        AskingRig rig(Mode::Solve);
        for (int entry : {2, 3}) {
            rig.game.enter({Cell(0)}, Digit::fromValue(entry));
            QVERIFY(!rig.ask(Cell(0), 3).steps.empty());
            QCOMPARE(rig.shown().walk().ending, Ending::Answered);
            QVERIFY(!rig.board.state().digits[Cell(0)]);
        }
        rig.game.erase({Cell(0)});
        rig.game.fillNotes();
        rig.game.toggleNote({Cell(0)}, Digit::fromValue(3), false);
        QVERIFY(!rig.ask(Cell(0), 3).steps.empty());
    }

    void aGuessIsRefutedFromTheMarksAsTheyWereAndCanBeTakenBack()
    {
        AskingRig rig(Mode::Solve);
        rig.game.fillNotes();
        const Digit guess = Digit::fromValue(3);
        const Cell peer = (rig.game.board().placesFor(guess) & cellsOf(House::column(0))).last();
        rig.game.toggleNote({peer}, guess, false);
        const Board before = rig.game.board();
        rig.game.enter({Cell(0)}, guess);
        const Walkthrough answer = rig.ask(Cell(0), 3);
        QVERIFY(rig.shown().scene(0).board == before);

        rig.playback.seekEnd();
        rig.bench.takeOver();
        QVERIFY(rig.game.wrongEntries().empty());
        QVERIFY(rig.game.board() == boardAfter(answer.steps, before));
    }

    void aWrongDigitElsewhereComesFirst()
    {
        AskingRig rig(Mode::Solve);
        rig.game.enter({Cell(0)}, Digit::fromValue(3));
        rig.bench.ask({Cell(80)});
        QCOMPARE(rig.bench.hint().stage(), Hint::Stage::Mistake);
        QVERIFY(rig.shown().isWholePath());
    }

    void aTrueDigitIsPlaced()
    {
        AskingRig rig(Mode::Watch);
        QVERIFY(
            (rig.ask(Cell(0), 2).steps.back().placed == Candidate{Cell(0), Digit::fromValue(2)}));
    }

    void aFaultyPuzzleSaysWhyThereIsNoAnswer()
    {
        AskingRig several(Mode::Watch, sample::ambiguous);
        const Board open = several.shown().scene(several.shown().endScene()).board;
        QCOMPARE(several.ask(open.openCells().first()).ending, Ending::Ambiguous);
        AskingRig none(Mode::Watch, sample::unsolvable);
        QCOMPARE(none.ask(Cell(0)).ending, Ending::Unsolvable);
    }

    void tryingGoesOnAfterAnAnswer()
    {
        AskingRig rig(Mode::Watch);
        rig.playback.setTrying(true);
        rig.ask(Cell(80));
        QVERIFY(!rig.playback.isTrying());
        rig.playback.showPath();
        QVERIFY(rig.playback.awaitsAnswer());
    }

    void consequencesAreWhatTakingTheStepGives()
    {
        for (std::string_view sdm : {sample::easy, sample::hard, shortcutPuzzle}) {
            const Board start(gridOf(sdm));
            const std::vector<Step> steps = availableSteps(start);
            const std::vector<Consequence> found = consequencesOf(steps, start);
            for (std::size_t index = 0; index < steps.size(); ++index) {
                Board board = start;
                applyStep(steps[index], board);
                const Walkthrough singles = walkThrough(board, {TechniqueSet::singles()});
                QCOMPARE(found[index].places, std::ssize(singles.steps));
                QCOMPARE(found[index].finishes == Consequence::Finish::Singles,
                         singles.ending == Ending::Solved);
                QCOMPARE(finishesPuzzle(found[index]), afterBasics(board).isFull());
            }
        }
    }

    void everythingIsWhatHintsListsAndNoFinishIsEverHidden()
    {
        AskingRig rig(Mode::Watch, shortcutPuzzle);
        const Storyboard& all = rig.list({.doesBasicsFirst = true, .showsEverything = true});
        QVERIFY(all.scene(0).board == afterBasics(rig.playback.start()));
        QVERIFY(std::ranges::is_permutation(all.walk().steps, availableSteps(all.scene(0).board)));
        const int count = all.stepCount();
        const auto finishing = std::ranges::count_if(all.notes().consequences, finishesPuzzle);
        QVERIFY(finishing > 1);
        const Storyboard& usual = rig.list({.doesBasicsFirst = true});
        QVERIFY(usual.stepCount() < count);
        QCOMPARE(std::ranges::count_if(usual.notes().consequences, finishesPuzzle), finishing);
    }

    void theBestChoiceAfterTheBasicsKeepsThem()
    {
        AskingRig rig(Mode::Watch, shortcutPuzzle);
        const Storyboard& ranked = rig.list({.ranks = true, .doesBasicsFirst = true});
        QVERIFY(std::ranges::is_sorted(ranked.notes().consequences, std::greater()));
        std::vector<Step> expected = allBasicSteps(rig.playback.start(), rig.playback.options());
        expected.push_back(ranked.walk().steps.front());
        rig.playback.takeChoice();
        QVERIFY(rig.playback.chosenPaths().stepsFrom(rig.playback.start(), TechniqueSet::all())
                == expected);
        QCOMPARE(rig.hardSteps(), 1);
        QCOMPARE(rig.shown().walk().ending, Ending::Solved);
    }

    void anEmptyListSaysWhyItIsEmpty()
    {
        AskingRig rig(Mode::Watch);
        rig.list({.filter = {{Cell(2)}, DigitSet::all()}});
        QCOMPARE(rig.playback.explanation().title, "No such step");
        rig.list({.doesBasicsFirst = true});
        QCOMPARE(rig.playback.explanation().title, "Nothing left to choose");
    }

    void hintsKeepToTheEasiestSteps()
    {
        AskingRig rig(Mode::Watch, shortcutPuzzle);
        const int easiest = rig.hardSteps();
        rig.playback.setOptions({.aim = Fewest()});
        const int fewest = rig.hardSteps();
        QVERIFY(fewest < easiest);

        rig.playback.setTrying(true);
        QVERIFY(rig.playback.awaitsAnswer());
        rig.playback.seekEnd();
        rig.playback.setShowsSolution(true);
        rig.playback.setShowsSolution(false);
        QCOMPARE(rig.playback.stage(), Playback::Stage::End);
        QCOMPARE(rig.hardSteps(), fewest);

        rig.bench.choose(Mode::Solve);
        QCOMPARE(rig.hardSteps(), easiest);
        rig.bench.beginWatching();
        QCOMPARE(rig.hardSteps(), fewest);
        rig.bench.askForHint();
        QCOMPARE(rig.hardSteps(), easiest);
    }
};

CROSSHATCH_TEST_SUITE(SideTripsTest)

} // namespace crosshatch::internal

#include "side_trips_test.moc"
