#include "tests/model/session_rig.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace crosshatch::internal {

/// Games are stored apart from the document, and still go into the files that can hold them.
class SavingGamesTest : public QObject {
    Q_OBJECT

    using Status = WriteResult::Status;

    std::optional<QTemporaryDir> m_folder;
    std::optional<SessionRig> m_run;

    QString path(const QString& name) const { return m_folder->filePath(name); }

    /// Writes an entry and a pencil mark in the current puzzle.
    Position play()
    {
        const CellSet blanks = Board(m_run->bench.game().position()).openCells();
        m_run->play(blanks.first(), 2);
        m_run->bench.tool().toggleNote({blanks.last()}, Digit::fromValue(8));
        return m_run->bench.position();
    }

    static QByteArray rows(std::string_view puzzle)
    {
        return QByteArray::fromStdString(sdkText({gridOf(puzzle)}));
    }

    void open(const QString& name, const QByteArray& bytes)
    {
        writeFile(path(name), bytes);
        m_run->open(path(name));
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_run.emplace(m_folder->path());
    }

    void cleanup() { m_run.reset(); }

    void saveAsAndExportWriteTheGame()
    {
        m_run->typeClues(gridOf(sample::easy));
        const Position game = play();
        QVERIFY(!m_run->save(path("game.sdk")).gamesLeftOut.fromStore);
        QVERIFY(positionsInFile(path("game.sdk")) == std::vector{game});

        Saver saver(m_run->document, m_run->bench.games());
        saver.exportTo(path("part.sdk"), std::bind_front(writePuzzles, m_run->document.collection(),
                                                         PuzzleIndices{0}, Format::Sdk));
        awaitResult<WriteResult>(saver, &Saver::finished);
        QVERIFY(positionsInFile(path("part.sdk")) == std::vector{game});
    }

    void aGameThatSaveAsHasWrittenStaysInTheFile()
    {
        m_run->typeClues(gridOf(sample::hard));
        const Position unseen = play();
        open("list.sdm", QByteArray(sample::easy.data()) + '\n' + sample::hard.data());
        m_run->save(path("games.sdk"));
        const Position played = play();
        m_run->save();
        QVERIFY(positionsInFile(path("games.sdk")) == (std::vector{played, unseen}));
    }

    void aListTellsThatItLeavesTheGameOut()
    {
        const QByteArray list = QByteArray(sample::easy.data()) + '\n';
        open("list.sdm", list);
        QVERIFY(!m_run->save().gamesLeftOut.fromStore);
        play();
        for (const char* name : {"list.sdm", "copy.sdm"}) {
            QVERIFY(m_run->save(path(name)).gamesLeftOut.fromStore);
            QCOMPARE(readFile(path(name)), list);
        }
    }

    void plainSavePutsTheGameAmongTheOtherText()
    {
        const QByteArray original =
            QByteArray("#A Me\n#D Set\n" + rows(sample::easy) + "\nSecond\n" + rows(sample::hard)
                       + "\nThird\n" + rows(sample::extreme))
                .replace('\n', "\r\n");
        open("set.sdk", original);
        m_run->document.setCurrentIndex(1);
        const Position game = play();
        QCOMPARE(m_run->save().status, Status::Written);
        QVERIFY(
            positionsInFile(path("set.sdk"))
            == (std::vector<Position>{{gridOf(sample::easy)}, game, {gridOf(sample::extreme)}}));
        const QByteArray saved = readFile(path("set.sdk"));
        QVERIFY(saved.startsWith(original.left(original.indexOf("Second") + 8)));
        QVERIFY(saved.contains("\r\nThird\r\n"));
        QCOMPARE(saved.count('\n'), saved.count("\r\n"));

        m_run->bench.game().restart();
        QCOMPARE(m_run->save().status, Status::Written);
        QCOMPARE(readFile(path("set.sdk")), original);
    }

    void aLaterStateReplacesTheFilesOwn()
    {
        open("old.sdk", readFile(dataPath("formats/sdk_sadman_sections.sdk")));
        const Position game = play();
        QVERIFY(game != m_run->document.puzzle());
        QCOMPARE(m_run->save().status, Status::Written);
        QVERIFY(positionsInFile(path("old.sdk")) == std::vector{game});
        QCOMPARE(readFile(path("old.sdk")).count("[State]"), 1);
        QCOMPARE(readFile(path("old.sdk")).count("[Puzzle]"), 1);
    }

    void aClueOfASavedGameCanBeCorrected()
    {
        open("old.sdk", readFile(dataPath("formats/sdk_sadman_sections.sdk")));
        setClue(m_run->document, m_run->bench.clues().filledCells().first().index(), 0);
        QCOMPARE(m_run->save().status, Status::Written);
        QVERIFY(positionsInFile(path("old.sdk")) == std::vector{m_run->document.puzzle()});
    }
};

CROSSHATCH_TEST_SUITE(SavingGamesTest)

} // namespace crosshatch::internal

#include "saving_games_test.moc"
