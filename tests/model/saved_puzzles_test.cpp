#include "tests/model/session_rig.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {

/// A puzzle that is already saved is changed only on purpose.
class SavedPuzzlesTest : public QObject {
    Q_OBJECT

    using Status = WriteResult::Status;

    std::optional<QTemporaryDir> m_home;
    std::optional<SessionRig> m_run;
    const QByteArray m_easy = QByteArray(sample::easy.data()) + '\n';
    const QByteArray m_hard = QByteArray(sample::hard.data()) + '\n';

    QString path(const char* name) const { return m_home->filePath(name); }
    Document& document() { return m_run->document; }

    void open(const char* name, const QByteArray& bytes)
    {
        writeFile(path(name), bytes);
        m_run->open(path(name));
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_run.emplace(m_home->path());
    }

    void cleanup() { m_run.reset(); }

    void anotherFileIsLeftAloneUntilTheUserHasChosen()
    {
        const QByteArray there = "# Mine\r\n" + numberedList(3, "\r\n") + "bad 123\r\n";
        writeFile(path("there.sdm"), there);
        m_run->typeClues(gridOf(sample::easy));
        const WriteResult taken = m_run->save(path("there.sdm"));
        QCOMPARE(taken.status, Status::Taken);
        QCOMPARE(taken.puzzlesAtStake, 3);
        QVERIFY(taken.takesMore);
        QCOMPARE(readFile(path("there.sdm")), there);

        QCOMPARE(m_run->save(path("there.sdm"), Saver::IfTaken::Add).status, Status::Written);
        QCOMPARE(readFile(path("there.sdm")), there + sample::easy.data() + "\r\n");
        QVERIFY(document().file().isAt(path("there.sdm")) && !document().isModified());
        QCOMPARE(document().currentIndex(), 3);

        writeFile(path("backup.sdm"), numberedList(4));
        QCOMPARE(m_run->save(path("backup.sdm")).puzzlesAtStake, 1);
    }

    void addingBringsTheGameAndChangesNoOtherPuzzle()
    {
        const Position bare{gridOf(sample::easy)};
        writePositions(path("there.sdk"), {bare, easyWithEntries(30)});
        m_run->typeClues(bare.clues);
        const Position played = m_run->play(Cell(0), 2);
        m_run->save(path("there.sdk"), Saver::IfTaken::Add);
        QVERIFY(positionsInFile(path("there.sdk"))
                == (std::vector{bare, easyWithEntries(30), played}));
        QVERIFY(m_run->bench.position() == played);
    }

    void afterAddingTheBoardHasWhatWasWritten()
    {
        writePositions(path("there.sdk"), {{gridOf(sample::hard)}});
        m_run->paste(sdkText(easyWithEntries(30)));
        const Position played = m_run->play(Cell(0), 2);
        document().duplicatePuzzles({0});
        m_run->save(path("there.sdk"), Saver::IfTaken::Add);
        QCOMPARE(document().currentIndex(), 2);
        QVERIFY(m_run->bench.position() == played);
    }

    void aTitleThatTheFileCannotTakeDoesNotAddThePuzzleTwice()
    {
        writeFile(path("there.sdm"), m_hard);
        m_run->typeClues(gridOf(sample::easy));
        document().setTitle("Monday");
        m_run->save(path("there.sdm"), Saver::IfTaken::Add);
        QVERIFY(document().isModified() && document().title() == "Monday");
        m_run->save();
        QCOMPARE(readFile(path("there.sdm")), m_hard + m_easy);
    }

    void nothingIsAddedToAFileThatCannotTakeIt()
    {
        m_run->typeClues(gridOf(sample::easy));
        for (const QByteArray& there :
             {"[\"" + m_hard.trimmed() + "\"]", "id,puzzle\n7," + m_hard}) {
            writeFile(path("there.txt"), there);
            QVERIFY(!m_run->save(path("there.txt")).takesMore);
            QCOMPARE(m_run->save(path("there.txt"), Saver::IfTaken::Add).status, Status::WouldLose);
            QCOMPARE(readFile(path("there.txt")), there);
            QVERIFY(document().isModified());
        }
    }

    void workThatTheFileHasNoRoomForIsStillUnsaved()
    {
        open("list.sdm", m_easy);
        document().setTitle("Monday");
        QVERIFY(m_run->save().lacksTitles && document().isModified());
        m_run->save(path("list.txt"));
        QVERIFY(!document().isModified());
        // The titles are safe in the list, so a plain copy leaves nothing unsaved.
        QVERIFY(m_run->save(path("copy.sdm")).lacksTitles && !document().isModified());
    }

    void aFewChangedCluesAreACorrection()
    {
        open("list.sdm", m_easy);
        for (const int cell : {0, 1, 2})
            setClue(document(), cell, 1);
        QVERIFY(document().typedOver().empty());
        setClue(document(), 3, 1);
        QCOMPARE(document().typedOver().size(), 1);
        m_run->save();
        QVERIFY(document().typedOver().empty());
    }

    void finishingAHalfTypedPuzzleLosesNothing()
    {
        open("list.sdm", m_easy.left(30) + QByteArray(51, '0') + '\n');
        m_run->typeClues(gridOf(sample::easy));
        QVERIFY(document().typedOver().empty());
    }

    void aPuzzleThatIsInNoFileCanBeTypedOver()
    {
        open("list.sdm", m_easy);
        m_run->paste(m_hard.toStdString());
        m_run->typeClues(gridOf(sample::extreme));
        QVERIFY(document().typedOver().empty());
        m_run->save();
        m_run->typeClues(gridOf(sample::hard));
        QCOMPARE(document().typedOver().size(), 1);
    }

    void whatWasTypedOverComesBackWithItsTitleAndItsGame()
    {
        const QByteArray original = m_easy.trimmed() + " # Monday\n" + numberedList(1);
        open("list.txt", original);
        const Position played = m_run->play(Cell(0), 2);
        m_run->typeClues(gridOf(sample::hard));
        document().keepTypedOverPuzzles();
        m_run->save();
        QCOMPARE(readFile(path("list.txt")), original + m_hard);
        document().setCurrentIndex(0);
        QVERIFY(m_run->bench.position() == played);

        document().undoStack()->undo();
        QCOMPARE(document().collection().puzzleCount(), 2);
        QCOMPARE(document().typedOver().size(), 1);
    }

    void aSavedGameStaysWithThePuzzleThatWasTypedOver()
    {
        writePositions(path("game.sdk"), {{gridOf(sample::easy)}});
        m_run->open(path("game.sdk"));
        const Position first = m_run->play(Cell(0), 2);
        m_run->save();
        m_run->typeClues(gridOf(sample::hard));
        const Position second = m_run->play(Cell(1), 3);
        document().keepTypedOverPuzzles();
        m_run->save();
        QVERIFY(positionsInFile(path("game.sdk")) == (std::vector{first, second}));
    }

    void aPasteNeverFillsASavedPuzzleThatWasCleared()
    {
        const Position hard{gridOf(sample::hard)};
        writePositions(path("set.sdk"), {hard});
        m_run->open(path("set.sdk"));
        m_run->typeClues({});
        m_run->paste(sdkText(easyWithEntries(30)));
        document().keepTypedOverPuzzles();
        m_run->save();
        QVERIFY(positionsInFile(path("set.sdk")) == (std::vector{hard, easyWithEntries(30)}));
    }

    void removingWhatWasTypedOverBringsTheSavedPuzzleBack()
    {
        open("list.sdm", m_easy + m_hard + m_hard);
        m_run->typeClues(gridOf(sample::hard));
        QCOMPARE(document().removePuzzles({0, 1}), 1);
        m_run->save();
        QCOMPARE(readFile(path("list.sdm")), m_easy + m_hard);
    }

    void aPuzzleTypedOverAPositionHasNoneOfItsEntries()
    {
        writePositions(path("thirty.sdk"), {easyWithEntries(30)});
        m_run->open(path("thirty.sdk"));
        m_run->typeClues(gridOf(sample::hard));
        QVERIFY(document().puzzle() == Position{gridOf(sample::hard)});
        QCOMPARE(document().typedOver().size(), 1);
    }

    void aSukakuIsNotTypedOverUnasked()
    {
        m_run->open(dataPath("formats/sukaku_grid.txt"));
        m_run->typeClues(gridOf(sample::hard));
        QCOMPARE(document().typedOver().size(), 1);
    }

    void recoveredWorkStillKnowsWhatWasTypedOver()
    {
        open("list.sdm", m_easy);
        m_run->typeClues(gridOf(sample::hard));
        QVERIFY(crashAndRecover(m_run, m_home->path()));
        document().keepTypedOverPuzzles();
        m_run->save();
        QCOMPARE(readFile(path("list.sdm")), m_easy + m_hard);
    }

    void whatAClueHidComesBackWhenItGoes()
    {
        Position position = easyWithEntries(30);
        position.notes[Cell(0)] = {Digit::fromValue(2), Digit::fromValue(9)};
        writePositions(path("game.sdk"), {position});
        const QByteArray before = readFile(path("game.sdk"));
        m_run->open(path("game.sdk"));
        const Cell entered = position.entries.filledCells().first();
        document().editPuzzle({position.clues}, "an edit that is undone");
        document().undoStack()->undo();
        for (const int value : {1, 2, 0})
            for (const Cell cell : {Cell(0), entered})
                setClue(document(), cell.index(), value);
        QVERIFY(document().puzzle() == position);

        m_run->typeClues(gridOf(sample::hard));
        QVERIFY(document().puzzle().isBare());
        m_run->typeClues(position.clues);
        QVERIFY(document().puzzle() == position && document().typedOver().empty());
        m_run->save();
        QCOMPARE(readFile(path("game.sdk")), before);
    }

    void whatAClueHidOutlastsAMoveAndASave()
    {
        const Position thirty = easyWithEntries(30);
        writePositions(path("game.sdk"), {thirty});
        m_run->open(path("game.sdk"));
        const Cell entered = thirty.entries.filledCells().first();
        setClue(document(), entered.index(), thirty.entries.value(entered));
        m_run->play(Cell(0), 2);
        m_run->save();
        setClue(document(), entered.index(), 0);
        m_run->save();
        Position played = thirty;
        played.entries.setValue(Cell(0), 2);
        QVERIFY(positionsInFile(path("game.sdk")) == std::vector{played});
    }

    void theHeadingsOfAnSdkFileAreNoComment()
    {
        writePositions(path("game.sdk"), {easyWithEntries(30)});
        m_run->open(path("game.sdk"));
        QVERIFY(!m_run->save(path("list.sdm")).lacksText);
    }

    void aSukakuIsNeverWrittenAsItsClues()
    {
        Position sukaku;
        for (const Cell cell : CellSet::all())
            sukaku.notes[cell] = {*gridOf(sample::easySolution)[cell]};
        open("list.sdm", m_easy);
        m_run->paste(sdkText(sukaku));
        writeFile(path("there.sdm"), m_hard);
        for (const WriteResult& result :
             {m_run->save(), m_run->save(path("new.sdm")), m_run->save(path("new.txt")),
              m_run->save(path("there.sdm"), Saver::IfTaken::Add)})
            QVERIFY(result.status == Status::WouldLose && result.gamesLeftOut.fromPuzzle);
        QCOMPARE(readFile(path("list.sdm")) + readFile(path("there.sdm")), m_easy + m_hard);
        QCOMPARE(m_run->save(path("new.sdk")).status, Status::Written);
        QVERIFY(positionsInFile(path("new.sdk")).at(1) == sukaku);
    }

    void marksThatAnSsFileCannotHoldAreStillUnsaved()
    {
        Position position = easyWithEntries(30);
        m_run->paste(sdkText(position));
        QVERIFY(!m_run->save(path("entries.ss")).lacksWork() && !document().isModified());

        // Moves can only take candidates away.
        position.notes[Cell(0)] = DigitSet::all();
        m_run->paste(sdkText(position));
        QVERIFY(m_run->save().lacksWork() && document().isModified());
        m_run->play(Cell(1), 8);
        QVERIFY(m_run->save(path("played.ss")).gamesLeftOut.fromStore);
    }

    void pastingReplacesNoTitle()
    {
        document().setTitle("Mine");
        m_run->paste(std::string(sample::easy) + " # Theirs");
        QCOMPARE(document().title(), "Theirs");
        document().setCurrentIndex(0);
        m_run->paste(std::string(sample::hard));
        QVERIFY(document().title() == "Mine" && document().puzzle().clues == gridOf(sample::hard));
    }

    void pastingFillsOnlyAGridWithNothingToKeep()
    {
        setClue(document(), 0, 5);
        m_run->paste(m_easy.toStdString());
        m_run->paste(m_hard.toStdString());
        document().insertEmptyPuzzle(0);
        m_run->paste(m_hard.toStdString());
        m_run->save(path("list.sdm"));
        QCOMPARE(readFile(path("list.sdm")), m_hard + m_easy + m_hard);

        open("few.sdm", numberedList(1));
        m_run->paste(m_easy.toStdString());
        m_run->save();
        QCOMPARE(readFile(path("few.sdm")), numberedList(1) + m_easy);
    }

    void aFullGridCalledSolutionIsReadBack()
    {
        m_run->paste(m_easy.toStdString());
        m_run->paste(std::string(sample::easySolution));
        document().setTitle("Solution");
        m_run->save(path("both.sdk"));
        m_run->open(path("both.sdk"));
        QCOMPARE(document().collection().puzzleCount(), 2);
        QCOMPARE(document().collection().puzzle(1).title(), "Solution");
    }
};

CROSSHATCH_TEST_SUITE(SavedPuzzlesTest)

} // namespace crosshatch::internal

#include "saved_puzzles_test.moc"
