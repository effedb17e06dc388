#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/model/workbench/workbench.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace crosshatch::internal {

struct BenchRig {
    QTemporaryDir folder;
    Document document;
    ProgressStore store{folder.path()};
    int solverRuns = 0;
    Workbench bench{document, store, [this](const Grid& clues) {
                        ++solverRuns;
                        return solveExactly(clues);
                    }};

    void add(std::string_view sdm) { document.addPuzzles({{gridOf(sdm)}}, "add"); }
    void type(int cell, int digit) { bench.tool().enter({Cell(cell)}, Digit::fromValue(digit)); }
    void undo() { bench.timeline().forUndo()->undo(); }
    void redo() { bench.timeline().forRedo()->redo(); }
    int entry(int cell) const { return bench.position().entries.value(Cell(cell)); }
};

class ModeTest : public QObject {
    Q_OBJECT

    static QString rowOf(Intent intent, Reading reading)
    {
        QString row;
        for (PuzzleState puzzle : {PuzzleState::Empty, PuzzleState::Faulty, PuzzleState::Sukaku,
                                   PuzzleState::Sound, PuzzleState::InPlay}) {
            for (Mode before :
                 {Mode::Enter, Mode::Watch, Mode::WatchGame, Mode::Solve, Mode::Check})
                row += "EWGSC"[static_cast<int>(modeAfter(intent, before, puzzle, reading))];
            row += u' ';
        }
        return row.trimmed();
    }

private slots:
    void theWholeTable()
    {
        // For each state of the puzzle: the mode after Enter, Watch, WatchGame, Solve and Check.
        const std::map<Intent, QString> table{
            {Intent::ChooseEnter, "EEEEE EEEEE EEEEE EEEEE EEEEE"},
            {Intent::ChooseWatch, "EWGSC WWWWW WWWWW WWWWW WWWWW"},
            {Intent::ChooseSolve, "EWGSC EWGSC EWGSC SSSSS SSSSS"},
            {Intent::ChooseCheck, "CCCCC CCCCC CCCCC CCCCC CCCCC"},
            {Intent::Play, "EWGSC WWGGW WWGGW WWGGW WWGGG"},
            {Intent::ShowSolution, "EWGSC EWGSC WWGSC WWGSC WWGSC"},
            {Intent::Present, "EWGSC WWGSC WWGSC WWGSC WWGSC"},
            {Intent::EditClues, "EEEEE EEEEC EEEEC EEEEC EEEEC"},
            {Intent::OpenPuzzle, "EEEEE EEEEE WWWWW WWWWW SSSSS"},
            {Intent::TurnPage, "EEEEE EEEEE WWWWW WWWSW SSSSS"}};
        for (const auto& [intent, expected] : table) {
            QCOMPARE(rowOf(intent, Reading::Confirmed), expected);
            const bool arrives = intent == Intent::OpenPuzzle || intent == Intent::TurnPage;
            QCOMPARE(rowOf(intent, Reading::Unconfirmed),
                     arrives ? table.at(Intent::ChooseCheck) : expected);
            QCOMPARE(rowOf(intent, Reading::None),
                     intent == Intent::ChooseCheck ? "EWGSC EWGSC EWGSC EWGSC EWGSC" : expected);
        }
    }

    void eachChangeOfTheDocumentHasItsIntent()
    {
        BenchRig rig;
        QCOMPARE(rig.bench.mode(), Mode::Enter);
        rig.add(sample::easy);
        QCOMPARE(rig.bench.mode(), Mode::Watch);
        rig.bench.choose(Mode::Solve);
        rig.type(0, 2);
        rig.document.duplicatePuzzles({0});
        QCOMPARE(rig.bench.mode(), Mode::Solve);
        rig.add(sample::hard);
        QCOMPARE(rig.bench.mode(), Mode::Watch);
        rig.document.setCurrentIndex(0);
        QCOMPARE(rig.bench.mode(), Mode::Solve);
        rig.document.setCurrentIndex(2);
        QCOMPARE(rig.bench.mode(), Mode::Solve);
        rig.document.editPuzzle({gridOf(sample::ambiguous)}, "paste");
        QCOMPARE(rig.bench.mode(), Mode::Enter);
        rig.undo();
        QCOMPARE(rig.bench.mode(), Mode::Watch);
        rig.document.clear();
        QCOMPARE(rig.bench.mode(), Mode::Enter);
    }

    void anEditRunsTheSolverOnceAndIsToldOnce()
    {
        BenchRig rig;
        rig.add(sample::easy);
        rig.bench.choose(Mode::Enter);
        const QSignalSpy changes(&rig.bench, &Workbench::changed);
        rig.solverRuns = 0;
        rig.type(0, 2);
        QCOMPARE(rig.solverRuns, 1);
        QCOMPARE(changes.size(), 1);
        rig.bench.choose(Mode::Solve);
        rig.type(1, 1);
        QCOMPARE(rig.solverRuns, 1);
    }

    void undoAndRedoKeepTheOrderOfMovesAndEdits()
    {
        BenchRig rig;
        rig.add(sample::easy);
        rig.bench.choose(Mode::Solve);
        const auto state = [&rig] {
            return QList{rig.entry(0), rig.document.collection().puzzleCount(), rig.entry(1)};
        };
        QList<QList<int>> states{state()};
        rig.type(0, 2);
        states << state();
        rig.document.duplicatePuzzles({0});
        states << state();
        rig.type(1, 1);
        states << state();
        for (int back = 2; back >= 0; --back) {
            rig.undo();
            QCOMPARE(state(), states[back]);
        }
        QCOMPARE(rig.bench.timeline().forUndo(), nullptr);
        for (int on = 1; on <= 3; ++on) {
            rig.redo();
            QCOMPARE(state(), states[on]);
        }
        QCOMPARE(rig.bench.timeline().forRedo(), nullptr);
    }

    void aGameOutlivesSlipsWhileItsCluesAreCorrected()
    {
        BenchRig rig;
        rig.add(sample::easy);
        rig.bench.choose(Mode::Solve);
        rig.type(0, 2);
        rig.bench.choose(Mode::Enter);
        rig.type(0, 4);
        QCOMPARE(rig.bench.puzzleState(), PuzzleState::Faulty);
        rig.type(80, sample::easySolution[80] - '0');
        rig.bench.tool().erase({Cell(0)});
        rig.bench.choose(Mode::Solve);
        QCOMPARE(rig.entry(0), 2);
        rig.type(1, 8);
        QVERIFY(rig.store.gamesOf(rig.bench.clues()).at(0).state.position == rig.bench.position());
    }

    void aPuzzleTypedOverAGameDoesNotInheritIt()
    {
        BenchRig rig;
        rig.add(sample::easy);
        rig.bench.choose(Mode::Solve);
        rig.bench.game().fillNotes();
        rig.bench.choose(Mode::Enter);
        for (Cell cell : CellSet::all()) {
            const std::optional<Digit> clue = gridOf(sample::hard)[cell];
            clue ? rig.bench.tool().enter({cell}, *clue) : rig.bench.tool().erase({cell});
        }
        QCOMPARE(rig.bench.puzzleState(), PuzzleState::Sound);
        QCOMPARE(progressOf(rig.store.gamesOf(gridOf(sample::easy)).at(0).state),
                 Progress::Started);
    }

    void candidatesCountWhereTheCluesAreTooFew()
    {
        Position sukaku;
        const Board board(gridOf(sample::easy));
        for (Cell cell : CellSet::all())
            sukaku.notes[cell] =
                board.grid()[cell] ? DigitSet{*board.grid()[cell]} : board.candidates(cell);
        BenchRig rig;
        rig.document.addPuzzles({sukaku}, "add");
        QCOMPARE(rig.bench.mode(), Mode::Watch);
        QCOMPARE(rig.bench.outcome().verdict, Verdict::Unique);
        QTRY_COMPARE(rig.bench.playback().storyboard()->walk().ending, Ending::Solved);
        rig.bench.playback().seekEnd();
        QCOMPARE(rig.bench.shownPosition().entries.toSdm(), sample::easySolution);
    }

    void watchingNeverEditsClues()
    {
        BenchRig rig;
        rig.add(sample::easy);
        const int revision = rig.document.revision();
        QVERIFY(rig.bench.beginWatching());
        rig.type(0, 2);
        rig.bench.tool().erase({Cell(2)});
        QCOMPARE(rig.bench.mode(), Mode::Watch);
        QCOMPARE(rig.document.revision(), revision);
    }

    void aDigitAmongOnesOwnEntriesIsNeverAClue()
    {
        BenchRig rig;
        rig.add(sample::easy);
        rig.bench.choose(Mode::Solve);
        rig.type(0, 2);
        QVERIFY(rig.bench.beginWatching());
        QCOMPARE(rig.bench.mode(), Mode::WatchGame);
        QCOMPARE(rig.bench.playback().start().openCells().size(), 44);
        rig.type(1, 1);
        QCOMPARE(rig.bench.mode(), Mode::Solve);
        QCOMPARE(rig.bench.clues().toSdm(), sample::easy);
        QCOMPARE(rig.entry(1), 1);
    }
};

CROSSHATCH_TEST_SUITE(ModeTest)

} // namespace crosshatch::internal

#include "mode_test.moc"
