#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "ui/io/puzzle_reader.h"

#include <QTemporaryDir>

namespace crosshatch::internal {

/// Games are stored apart from the document, and still go into the files that can hold them.
class SavingGamesTest : public QObject {
    Q_OBJECT

    using Status = WriteResult::Status;

    QTemporaryDir m_folder;
    Document m_document;

    static Position gameOf(const Grid& clues)
    {
        Position game{clues};
        const CellSet blanks = CellSet::all() - clues.filledCells();
        game.entries.setValue(blanks.first(), 2);
        game.notes[(blanks - CellSet{blanks.first()}).first()] = {Digit::fromValue(3),
                                                                  Digit::fromValue(8)};
        return game;
    }

    static QByteArray rows(std::string_view puzzle)
    {
        return QByteArray::fromStdString(sdkText({gridOf(puzzle)}));
    }

    void open(const QString& name, const QByteArray& bytes)
    {
        writeFile(m_folder.filePath(name), bytes);
        openNow(m_document, m_folder.filePath(name));
    }

    WriteResult save(const QString& name, const std::vector<Position>& games)
    {
        Saver saver(m_document);
        saver.save(m_folder.filePath(name), StoredGames(games));
        return awaitResult<WriteResult>(saver, &Saver::finished);
    }

    std::vector<Position> positionsIn(const QString& name) const
    {
        std::vector<Position> positions;
        for (const Record& record : readRecords(readFile(m_folder.filePath(name)).toStdString()))
            positions.push_back(record.position() ? *record.position() : Position());
        return positions;
    }

private slots:
    void saveAsAndExportWriteTheGame()
    {
        const Position game = gameOf(gridOf(sample::easy));
        m_document.clear();
        m_document.editPuzzle({game.clues}, "type");
        QVERIFY(!save("game.sdk", {game}).gamesLeftOut.fromStore);
        QVERIFY(positionsIn("game.sdk") == std::vector{game});

        exportNow(
            m_document, m_folder.filePath("part.sdk"),
            std::bind_front(writePuzzles, m_document.collection(), PuzzleIndices{0}, Format::Sdk),
            StoredGames({game}));
        QVERIFY(positionsIn("part.sdk") == std::vector{game});
    }

    void aListTellsThatItLeavesTheGameOut()
    {
        const QByteArray list = QByteArray(sample::easy.data()) + '\n';
        open("list.sdm", list);
        QVERIFY(!save("list.sdm", {gameOf(gridOf(sample::hard))}).gamesLeftOut.fromStore);
        for (const char* name : {"list.sdm", "copy.sdm"}) {
            QVERIFY(save(name, {gameOf(gridOf(sample::easy))}).gamesLeftOut.fromStore);
            QCOMPARE(readFile(m_folder.filePath(name)), list);
        }
    }

    void plainSavePutsTheGameAmongTheOtherText()
    {
        const QByteArray original =
            QByteArray("#A Me\n#D Set\n" + rows(sample::easy) + "\nSecond\n" + rows(sample::hard)
                       + "\nThird\n" + rows(sample::extreme))
                .replace('\n', "\r\n");
        open("set.sdk", original);
        const Position game = gameOf(gridOf(sample::hard));
        QCOMPARE(save("set.sdk", {game}).status, Status::Written);
        QVERIFY(
            positionsIn("set.sdk")
            == (std::vector<Position>{{gridOf(sample::easy)}, game, {gridOf(sample::extreme)}}));
        const QByteArray saved = readFile(m_folder.filePath("set.sdk"));
        QVERIFY(saved.startsWith(original.left(original.indexOf("Second") + 8)));
        QVERIFY(saved.contains("\r\nThird\r\n"));
        QCOMPARE(saved.count('\n'), saved.count("\r\n"));

        // Starting again takes the game out.
        QCOMPARE(save("set.sdk", {{game.clues}}).status, Status::Written);
        QCOMPARE(readFile(m_folder.filePath("set.sdk")), original);
    }

    void aLaterStateReplacesTheFilesOwn()
    {
        open("old.sdk", readFile(dataPath("formats/sdk_sadman_sections.sdk")));
        const Position game = gameOf(m_document.puzzle().clues);
        QCOMPARE(save("old.sdk", {game}).status, Status::Written);
        QVERIFY(positionsIn("old.sdk") == std::vector{game});
        QCOMPARE(readFile(m_folder.filePath("old.sdk")).count("[State]"), 1);
        QCOMPARE(readFile(m_folder.filePath("old.sdk")).count("[Puzzle]"), 1);
    }

    void aClueOfASavedGameCanBeCorrected()
    {
        open("old.sdk", readFile(dataPath("formats/sdk_sadman_sections.sdk")));
        setClue(m_document, m_document.puzzle().clues.filledCells().first().index(), 0);
        QCOMPARE(save("old.sdk", {}).status, Status::Written);
        QVERIFY(positionsIn("old.sdk") == std::vector{m_document.puzzle()});
    }
};

CROSSHATCH_TEST_SUITE(SavingGamesTest)

} // namespace crosshatch::internal

#include "saving_games_test.moc"
