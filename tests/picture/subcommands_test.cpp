#include "core/board/geometry.h"
#include "tests/cli/program.h"
#include "tests/support/drawn_grids.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QTemporaryDir>

namespace crosshatch::internal {

/// Pictures as the input of the real program.
class PictureSubcommandsTest : public QObject {
    Q_OBJECT

    QString fileOf(const Grid& clues)
    {
        QString path = m_folder.filePath("picture");
        writeFile(path, encoded(pictureOf({clues})));
        return path;
    }

    static ProgramRun convertWithin(int mebibytes, const QString& path)
    {
        return runScript(R"(ulimit -c 0 -v "$1"; timeout 30 "$0" convert "$2")",
                         {QString::number(mebibytes * 1024), path});
    }

    QTemporaryDir m_folder;

private slots:
    void aPictureTakesItsPlaceAmongTheInputs()
    {
        const ProgramRun run = runProgram(
            {"convert", sample::hard.data(), fileOf(gridOf(sample::easy)), sample::extreme.data()});
        QCOMPARE(run.out, textOfLines({sample::hard, sample::easy, sample::extreme}));
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
    }

    void aPictureMayComeThroughAPipe()
    {
        const ProgramRun run =
            runScript(R"(dd bs=3 status=none <"$1" | "$0" solve)", {fileOf(gridOf(sample::easy))});
        QCOMPARE(run.out, textOfLines({sample::easySolution}));
    }

    void whatIsPrintedIsReadBack()
    {
        const QString pdf = m_folder.filePath("out.pdf");
        const QString puzzles = textOfLines({sample::easy, sample::hard, sample::extreme});
        QCOMPARE(runProgram({"print", "--output", pdf, "--per-page", "6", "--solutions"}, puzzles)
                     .status,
                 0);
        QCOMPARE(runProgram({"convert", pdf}).out, puzzles);
    }

    void doubtsAreNamedWithoutFailing()
    {
        Grid misprinted = gridOf(sample::easy);
        misprinted.setValue(Cell::at(0, 0), 4);
        const ProgramRun run = runProgram({"convert", fileOf(misprinted)});
        QCOMPARE(run.out, textOfLines({misprinted.toSdm()}));
        QVERIFY2(run.err.contains("picture: puzzle 1: Doubtful: r1c1, "), qPrintable(run.err));
        QCOMPARE(run.status, 0);
    }

    void jsonGivesTheDoubtfulCells()
    {
        Grid misprinted = gridOf(sample::easy);
        misprinted.setValue(Cell::at(0, 0), 4);
        const QJsonObject puzzle =
            runProgram({"convert", "--json", fileOf(misprinted)}).objects().at(0);
        QCOMPARE(puzzle["doubtful"][0].toArray(), (QJsonArray{1, 1}));
    }

    void pencilMarksCountOnlyWhereThatIsSafe()
    {
        const QString path = m_folder.filePath("marked.png");
        const auto run = [&path](const Position& position, const QStringList& command) {
            writeFile(path, encoded(pictureOf(position)));
            return runProgram(command + QStringList(path));
        };
        const auto markedWithItsSolution = [](const Grid& clues) {
            Position position{clues};
            for (Cell cell : CellSet::all() - clues.filledCells())
                position.notes[cell] = {*gridOf(sample::easySolution)[cell]};
            return position;
        };
        const auto hintsFor = [&run](const Position& position) {
            return run(position, {"hints", "--technique", "naked-single"});
        };
        Position marked = markedWithItsSolution(gridOf(sample::easy));
        const QString unmarked = hintsFor({marked.clues}).out;
        QVERIFY(!unmarked.contains("r1c1") && hintsFor(marked).out.contains("r1c1"));
        marked.notes[Cell(0)] = {Digit::fromValue(3)};
        QVERIFY(!hintsFor(marked).out.contains("r1c1"));
        QVERIFY(hintsFor(marked).err.contains("passed over: r1c1."));
        marked.notes[Cell(1)] = {};
        QCOMPARE(hintsFor(marked).out, unmarked);
        QCOMPARE(run(marked, {"convert", "--json"}).objects().at(0)["marks"][0].toString(), "3");

        const Grid lowerRows =
            marked.clues.only(CellSet::all() - cellsOf({House::row(0), House::row(1)}));
        QCOMPARE(run(markedWithItsSolution(lowerRows), {"solve"}).out, "Multiple solutions\n");
        const QString json = run(markedWithItsSolution(lowerRows), {"convert", "--json"}).out;
        QCOMPARE(runProgram({"solve"}, json).out, "Multiple solutions\n");
    }

    void picturesInAZipAreReadAndALogoIsPassedOver()
    {
        writeFile(m_folder.filePath("a.png"), encoded(pictureOf({gridOf(sample::easy)})));
        writeFile(m_folder.filePath("logo.png"), encoded(pictureOf({Grid()})));
        writeFile(m_folder.filePath("b.sdm"), sample::hard.data());
        runProgram({"print", "--output", m_folder.filePath("c.pdf"), sample::extreme.data()});
        const ProgramRun run = runScript(
            R"(cd "$1" && python3 -m zipfile -c all.zip a.png logo.png b.sdm c.pdf && "$0" convert all.zip)",
            {m_folder.path()});
        QCOMPARE(run.out, textOfLines({sample::easy, sample::hard, sample::extreme}));
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
    }

    void aPictureWithNoSudokuGivesOnlyAMessage()
    {
        const ProgramRun run = runProgram({"solve", fileOf({})});
        QCOMPARE(run.out, "");
        QVERIFY(run.err.contains("picture: No Sudoku"));
        QCOMPARE(run.status, 1);
    }

    void librariesDoNotComplainOfDamagedFiles()
    {
        const QString path = m_folder.filePath("damaged");
        for (const char* format : {"PNG", "JPEG", "TIFF", "WEBP"}) {
            const QByteArray whole = encoded(pictureOf({gridOf(sample::easy)}), format);
            for (const QByteArray& bytes :
                 {whole.first(whole.size() / 2), QByteArray(whole).replace(20, 4, "junk"),
                  QByteArray(whole).insert(whole.size() - 2, "some junk")}) {
                writeFile(path, bytes);
                const ProgramRun run = runProgram({"convert", path});
                QVERIFY(run.status == 0 || !run.err.isEmpty());
                for (const QString& line : run.err.split('\n', Qt::SkipEmptyParts))
                    QVERIFY2(line.startsWith(path + ": "), qPrintable(line));
            }
        }
    }

    void theOutputNeverReplacesThePicture()
    {
        const QString path = fileOf(gridOf(sample::easy));
        const QByteArray before = readFile(path);
        for (const char* script :
             {R"("$0" convert --output "$1" "$1")", R"("$0" solve --output "$1" <"$1")"}) {
            QCOMPARE(runScript(script, {path}).status, 2);
            QCOMPARE(readFile(path), before);
        }
    }

    void aHugePictureIsReadInLittleMemory_data()
    {
        QTest::addColumn<QImage::Format>("format");
        QTest::newRow("grey") << QImage::Format_Grayscale8;
        QTest::newRow("colour") << QImage::Format_RGB888;
    }

    void aHugePictureIsReadInLittleMemory()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer cannot work under a limit on its address space");
#endif
        QFETCH(QImage::Format, format);
        if (format == QImage::Format_RGB888
            && !QImageReader(fileOf({})).supportsOption(QImageIOHandler::ScaledSize))
            QSKIP("This Qt cannot scale a PNG file as it decodes it.");
        const QImage picture = pictureOf({gridOf(sample::easy)}).convertToFormat(format);
        const QString path = m_folder.filePath("huge.png");
        QVERIFY(picture.scaled(10'900, 10'900).save(path, "PNG", 80));
        const ProgramRun run = convertWithin(400, path);
        QCOMPARE(run.err, "");
        QCOMPARE(run.out, textOfLines({sample::easy}));
    }

    void tooLittleMemoryGivesAMessage_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"large.png", "large.jpg", "page.pdf"})
            QTest::newRow(name) << name;
    }

    void tooLittleMemoryGivesAMessage()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer cannot work under a limit on its address space");
#endif
        QFETCH(QString, name);
        const QString path = m_folder.filePath(name);
        if (name.endsWith("pdf"))
            QCOMPARE(runProgram({"print", "--output", path, sample::easy.data()}).status, 0);
        else
            QVERIFY(pictureOf({gridOf(sample::easy)}).scaled(4501, 4501).save(path, nullptr, 80));

        int cap = 32;
        while (cap < 1024 && convertWithin(cap, sample::easy.data()).status != 0)
            cap += 4;
        // The file itself needs a little room. From there, memory runs out at each stage in turn.
        cap += 8;
        ProgramRun run = convertWithin(cap, path);
        do {
            QCOMPARE(run.err, path + ": There is not enough memory to read this picture or PDF.\n");
            QCOMPARE(run.status, 1);
            run = convertWithin(cap += 3, path);
        } while (run.status != 0 && cap < 1024);
        QCOMPARE(run.out, textOfLines({sample::easy}));
    }

    void withoutThePlugInOnlyPicturesAreRefused()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("bin"));
        const ProgramRun run = runScript(R"(cp "$0" "$1" && "$1" convert "$2" "$3")",
                                         {m_folder.filePath("bin/crosshatch"),
                                          fileOf(gridOf(sample::easy)), sample::hard.data()});
        QCOMPARE(run.out, textOfLines({sample::hard}));
        QVERIFY2(run.err.contains("without OpenCV and Qt PDF"), qPrintable(run.err));
        QCOMPARE(run.status, 1);
    }
};

CROSSHATCH_TEST_SUITE(PictureSubcommandsTest)

} // namespace crosshatch::internal

#include "subcommands_test.moc"
