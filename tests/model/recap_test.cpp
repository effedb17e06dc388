#include "core/board/lone_places.h"
#include "core/board/random.h"
#include "tests/checker/checker.h"
#include "tests/model/game_rig.h"
#include "tests/support/suite.h"
#include "ui/model/game/progress_file.h"
#include "ui/model/recap/recap_text.h"
#include "ui/model/workbench/board_model.h"

#include <QTemporaryDir>

namespace crosshatch::internal {
namespace {

using LineKind = RecapLine::Kind;

/// Plays at random, and keeps an account of its own of what the board showed.
struct RandomPlayer {
    struct Change {
        Grid before;
        Cell cell;
        int pause = 0;
    };

    /// Does one thing, and notes the digits that came or went.
    void act(const std::function<void()>& action)
    {
        const Grid before = rig.game.position().entries;
        action();
        QCoreApplication::processEvents();
        const int now = rig.game.state().seconds;
        for (Cell cell : differingCells(before, rig.game.position().entries))
            changes.push_back({before, cell, now - std::exchange(since, now)});
    }

    void enter(Cell cell, Digit digit)
    {
        if (digit != solution[cell] && digit != rig.game.position().entries[cell])
            slips.insert({cell, digit});
        else if (digit != rig.game.position().entries[cell])
            given.erase(cell);
        act([&] { rig.game.enter({cell}, digit); });
    }

    void askForHint(bool applies)
    {
        hinted.push_back(rig.game.position().entries);
        rig.bench.hint().withdraw();
        rig.bench.askForHint();
        if (!applies || !rig.game.wrongEntries().empty())
            return;
        rig.awaitSteps();
        rig.bench.askForHint();
        rig.bench.askForHint();
        const CellSet open = Board(rig.game.position()).openCells();
        act([&] { rig.bench.askForHint(); });
        given |= open - Board(rig.game.position()).openCells();
    }

    void play(Random& random)
    {
        while (rig.game.progress() != Progress::Finished) {
            rig.wait(random.below(12) == 0 ? 20 + static_cast<int>(random.below(20)) : 1);
            const CellSet left = differingCells(Board(rig.game.position()).grid(), solution);
            const Cell cell = *std::next(left.begin(), random.below(left.size()));
            const Digit any(static_cast<int>(random.below(Digit::count)));
            const auto roll = random.below(30);
            if (roll < 2)
                enter(cell, any);
            else if (roll < 4)
                act([&] { rig.game.history()->undo(); });
            else if (roll < 5)
                act([&] { rig.game.history()->redo(); });
            else if (roll < 7)
                rig.game.toggleNote({cell}, any, roll == 6);
            else if (roll < 10)
                askForHint(roll == 9);
            else
                enter(cell, *solution[cell]);
        }
    }

    GameRig& rig;
    Grid solution = rig.bench.outcome().solution;
    int since = 0;
    std::vector<Change> changes;
    std::vector<Grid> hinted;
    CandidateSet slips;
    CellSet given;
};

} // namespace

class RecapTest : public QObject {
    Q_OBJECT

    const Digit m_three = Digit::fromValue(3);
    std::optional<QTemporaryDir> m_folder;

    QString folder() const { return m_folder->path(); }

    static void checkLine(const RecapLine& line, const RandomPlayer& player)
    {
        const Grid& entries = line.position.entries;
        const CellSet wrong = entries.filledCells() & differingCells(entries, player.solution);
        if (line.kind == LineKind::Slip) {
            QVERIFY(player.slips.contains(*line.wrong) && line.length > 0);
            return;
        }
        QVERIFY(line.kind == LineKind::Hint
                    ? std::ranges::count(player.hinted, entries) > 0
                    : std::ranges::any_of(player.changes, [&](const RandomPlayer::Change& change) {
                          return change.before == entries && change.cell == line.cell
                                 && change.pause == line.length;
                      }));
        QCOMPARE(line.wayOn.empty(), !wrong.empty());
        if (!wrong.empty()) {
            QVERIFY(wrong.contains(line.wrong->cell));
            QVERIFY(entries[line.wrong->cell] == line.wrong->digit);
            return;
        }
        Board board = line.board;
        QVERIFY(board.grid() == Board(line.position).grid());
        const int singles = singlesAmong(CandidateSet(board)).cells().size();
        QCOMPARE(singles > 0, isSingle(line.hardestStep()->technique));
        QVERIFY(line.singles <= singles && (line.singles > 0) == (singles > 0));
        for (const Step& step : line.wayOn) {
            QVERIFY(!flawIn(step, board));
            applyStep(step, board);
        }
        QVERIFY(line.wayOn.back().placed->digit == player.solution[line.wayOn.back().placed->cell]);
    }

    static void checkReplay(const Storyboard& replay, const RandomPlayer& player)
    {
        QCOMPARE(replay.stepCount(), std::ssize(player.changes));
        for (int index = 0; index < replay.stepCount(); ++index) {
            const Scene& scene = replay.scene(index);
            const RandomPlayer::Change& change = player.changes[index];
            QVERIFY(CellSet{change.cell}.contains(
                differingCells(scene.replayed->position.entries, change.before)));
            QVERIFY(!scene.step->placed || scene.step->placed->cell == change.cell);
            QVERIFY(scene.isBareMove() || !flawIn(*scene.step, scene.board));
            QVERIFY(!replay.explanation(index).opening.isEmpty());
        }
    }

private slots:
    void init() { m_folder.emplace(); }

    void everyClaimIsTrueOfTheGame()
    {
        const int games = std::max(4, qEnvironmentVariableIntValue("CROSSHATCH_ROUNDS"));
        for (int seed = 0; seed < games && !QTest::currentTestFailed(); ++seed) {
            const QTemporaryDir home;
            GameRig rig(home.path(), seed % 2 == 0 ? sample::easy : sample::hard);
            Random random(seed);
            RandomPlayer player{rig};
            player.play(random);
            const Recap& recap = rig.finish();
            QVERIFY(recap.attempt.isWhole && recap.given == player.given);
            QCOMPARE(recap.count(LineKind::Slip), player.slips.size());
            QCOMPARE(recap.count(LineKind::Watched), 0);
            for (const Grid& entries : player.hinted)
                QVERIFY(std::ranges::any_of(recap.lines, [&](const RecapLine& line) {
                    return line.kind == LineKind::Hint && line.position.entries == entries;
                }));
            for (const RecapLine& line : recap.lines)
                checkLine(line, player);
            checkReplay(*rig.bench.recapper().replay(), player);
            std::ranges::sort(player.changes, std::greater(), &RandomPlayer::Change::pause);
            const auto longOnes = std::ranges::count_if(player.changes, [](const auto& change) {
                return change.pause >= Recap::shortestPause;
            });
            QCOMPARE(recap.count(LineKind::Pause),
                     std::min(static_cast<int>(longOnes), Recap::mostPauses));
            for (int index = 0; index < recap.count(LineKind::Pause); ++index)
                QCOMPARE(recap.lines[index].length, player.changes[index].pause);
        }
    }

    void aLineIsPlayedFromThePositionAsItThenWas()
    {
        GameRig rig(folder());
        rig.game.toggleNote({Cell(1)}, m_three, false);
        rig.enterTruth(Cell(80));
        rig.wait(30);
        rig.game.enter({Cell(0)}, m_three);
        rig.game.history()->undo();
        const BoardModel board(rig.bench);
        QCOMPARE(rig.finish().lines.size(), 2);
        QVERIFY(board.state().paused == CellSet{Cell(0)}
                && board.state().slipped == CellSet{Cell(0)});
        for (const RecapLine& line : rig.finish().lines) {
            rig.bench.revisit(line);
            rig.awaitSteps();
            QCOMPARE(rig.bench.playback().storyboard()->walk().ending, Ending::Answered);
            QCOMPARE(board.state().digits.filledCells().size(), 37);
            QVERIFY(board.state().notes[Cell(1)].contains(m_three));
            QVERIFY(!rig.bench.canTakeOver());
        }
    }

    void aGameFromAnEarlierVersionIsReviewedOnlyFromNowOn()
    {
        const QString path = m_folder->filePath(progressFileName({gridOf(sample::easy)}));
        for (const char* fixture : {"progress/version-1.json", "progress/version-2.json"}) {
            writeFile(path, readFile(dataPath(fixture)));
            GameRig rig(folder());
            rig.wait(30);
            const Recap& recap = rig.finish();
            QVERIFY(recap.lines.empty() && !recap.typicalSeconds);
            QCOMPARE(RecapText::title(recap), "Solved!");
            QVERIFY(RecapText::summary(recap).startsWith(
                "This review and its counts cover only the last 44 cell"));
        }
        writeFile(path, readFile(path).replace("\"record\"", "\"x\"").replace("n\":4", "n\":2"));
        GameRig rig(folder());
        QVERIFY(!rig.finish().hasDigits && !rig.bench.recapper().replay());
    }

    void digitsCopiedFromPaperAreNotReviewed()
    {
        GameRig rig(folder());
        rig.wait(30);
        rig.bench.setAid(&Aids::typesIn, true);
        rig.bench.tool().enter({Cell(0)}, m_three);
        QVERIFY(rig.finish().lines.empty() && !rig.finish().attempt.isWhole);
    }

    void movesOnAMistypedClueAreNotJudged()
    {
        Grid typed = gridOf(sample::easy);
        typed.set(Cell(80), m_three);
        GameRig rig(folder(), typed.toSdm());
        rig.game.enter({Cell(0)}, m_three);
        rig.document.editClues(gridOf(sample::easy), "correct");
        rig.bench.choose(Mode::Solve);
        QVERIFY(rig.finish().lines.empty() && !rig.finish().attempt.isWhole);
    }

    void startingAgainBeginsAnotherReviewUnlessItIsUndone()
    {
        for (bool undoes : {false, true}) {
            const QTemporaryDir home;
            GameRig rig(home.path());
            rig.wait(9);
            rig.game.enter({Cell(0)}, m_three);
            rig.game.restart();
            rig.wait(12);
            rig.game.enter({Cell(1)}, m_three);
            rig.game.history()->setIndex(undoes ? 1 : 3);
            rig.wait(1);
            const Recap& recap = rig.finish();
            QVERIFY(recap.attempt.isWhole && recap.attempt.followsRestart != undoes);
            QVERIFY(recap.cells(LineKind::Slip) == CellSet{Cell(undoes ? 0 : 1)});
            QCOMPARE(RecapText::title(recap), undoes ? "Solved in 0:10" : "Solved in 0:13");
        }
    }

    void aLookAtTheSolutionIsListedOnce()
    {
        GameRig rig(folder());
        rig.bench.playback().setShowsSolution(true);
        rig.bench.ask({Cell(0)});
        QCOMPARE(rig.finish().count(LineKind::Watched), 1);
        QCOMPARE(rig.finish().count(LineKind::Hint), 0);
        QVERIFY(
            RecapText::summary(rig.finish()).endsWith("You looked at the steps or the solution."));
    }

    void timeAndLooksBeforeTheFirstMoveOutlastAnotherPuzzle()
    {
        GameRig rig(folder());
        rig.wait(100);
        rig.bench.playback().setShowsSolution(true);
        for (std::string_view sdm : {sample::hard, sample::easy})
            rig.document.editClues(gridOf(sdm), "fill");
        rig.bench.choose(Mode::Solve);
        QCOMPARE(RecapText::title(rig.finish()), "Solved in 1:40");
        QCOMPARE(rig.finish().count(LineKind::Watched), 1);
    }

    void aHintBeforeTheFirstMoveOutlastsARestart()
    {
        GameRig(folder()).bench.askForHint();
        QCOMPARE(GameRig(folder()).finish().count(LineKind::Hint), 1);
    }

    void eachLineSaysWhatHappened()
    {
        GameRig rig(folder());
        rig.wait(65);
        rig.game.enter({Cell(0)}, m_three);
        rig.game.erase({Cell(0)});
        rig.game.history()->undo();
        rig.enterTruth(Cell(80));
        rig.bench.askForHint();
        rig.game.removeWrongEntries();
        QStringList said;
        for (const RecapLine& line : rig.finish().lines) {
            const auto [title, tag, detail] = RecapText::line(line);
            said << title + '|' + tag + '|' + detail;
        }
        QCOMPARE(
            said,
            QStringList(
                {"Before row 1, column 1|1:05|The 2 in row 1, column 1 could be cross-hatched.",
                 "The 3 in row 1, column 1|slip|It stood for 3 move(s).",
                 "With 43 cell(s) to go|hint|A wrong 3 stood in row 1, column 1."}));
    }

    void whatFollowsTheFinishChangesNothing()
    {
        GameRig rig(folder());
        rig.wait(5);
        const QString before = RecapText::title(rig.finish()) + RecapText::summary(rig.finish());
        rig.game.enter({Cell(0)}, m_three);
        rig.wait(30);
        QCOMPARE(RecapText::title(rig.finish()) + RecapText::summary(rig.finish()), before);
        QVERIFY(rig.finish().lines.empty());
    }

    void undoBringsBackWhoFoundADigit()
    {
        GameRig rig(folder());
        rig.enterTruth(Cell(0));
        rig.game.erase({Cell(0)});
        Board solved(gridOf(sample::easy));
        solved.place({Cell(0), Digit::fromValue(2)});
        rig.game.takeOver(solved, false);
        rig.game.history()->setIndex(1);
        QVERIFY(rig.finish().given.empty());
    }

    void twoWindowsMayUndoTheSameStartAgain()
    {
        {
            GameRig rig(folder());
            rig.game.enter({Cell(0)}, m_three);
            rig.game.restart();
        }
        GameRig first(folder());
        first.wait(1);
        {
            GameRig second(folder());
            second.game.history()->undo();
        }
        first.game.history()->undo();
        QVERIFY(first.finish().attempt.isWhole && first.finish().count(LineKind::Slip) == 1);
    }

    void whatWasOverlookedIsReportedOnce()
    {
        std::vector<std::string_view> reported;
        for (bool isFirstRun : {true, false}) {
            GameRig rig(folder());
            connect(&rig.bench.recapper(), &Recapper::overlooked, this,
                    [&reported](const Lesson& lesson) { reported.push_back(lesson.id()); });
            for (Cell cell : isFirstRun ? CellSet{Cell(0), Cell(1), Cell(3)} : CellSet()) {
                rig.wait(25);
                rig.enterTruth(cell);
            }
            QCOMPARE(rig.finish().overlooked.size(), 1);
            rig.game.history()->undo();
            rig.finish();
        }
        QVERIFY(reported == std::vector<std::string_view>{"cross-hatching"});
    }
};

CROSSHATCH_TEST_SUITE(RecapTest)

} // namespace crosshatch::internal

#include "recap_test.moc"
