#include "tests/cli/program.h"
#include "tests/support/drawn_grids.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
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

    void aPictureWithNoSudokuGivesOnlyAMessage()
    {
        const ProgramRun run = runProgram({"solve", fileOf({})});
        QCOMPARE(run.out, "");
        QVERIFY(run.err.contains("picture: No Sudoku"));
        QCOMPARE(run.status, 1);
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
