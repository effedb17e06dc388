#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "tests/widgets/dialog_answers.h"
#include "tests/widgets/window_driver.h"
#include "ui/io/formats/input_file.h"
#include "ui/widgets/print/picture_actions.h"
#include "ui/widgets/print/print_actions.h"

#include <QClipboard>

#include <filesystem>

#include <sys/stat.h>

namespace crosshatch::internal {

/// What the user has done or sees goes into files and onto the clipboard, and no file is harmed.
class SavingWorkTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<WindowDriver> m_driver;

    Document& document() { return m_driver->window().document(); }
    QString notice() { return m_driver->child<NoticeBar>().text(); }
    QString path(const char* name) const { return m_folder->filePath(name); }

    void open(const char* name, const QByteArray& bytes)
    {
        writeFile(path(name), bytes);
        openNow(document(), path(name));
    }

    /// Enters 2 in r1c1 and marks 8 in r1c2.
    Position play()
    {
        m_driver->press(Qt::Key_F3);
        m_driver->click(Cell(0));
        m_driver->type("2");
        m_driver->click(Cell(1));
        m_driver->press(Qt::Key_8, Qt::ControlModifier);
        Position game{gridOf(sample::easy)};
        game.entries.setValue(Cell(0), 2);
        game.notes[Cell(1)] = {Digit::fromValue(8)};
        return game;
    }

    static Position positionIn(const QByteArray& bytes)
    {
        const std::vector<Record> records = readRecords(bytes.toStdString());
        return records.front().position() ? *records.front().position() : Position();
    }

    Position copied(const char* action)
    {
        m_driver->trigger(action);
        return positionIn(QApplication::clipboard()->text().toUtf8());
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_driver.emplace();
    }

    void cleanup() { m_driver.reset(); }

    void aGameGoesIntoAnSdkFileAndAListSaysThatItDoesNot()
    {
        open("list.sdm", sample::easy.data());
        const Position game = play();
        m_driver->trigger("save");
        QTRY_VERIFY(notice().startsWith("Your entries or pencil marks were left out of list.sdm"));

        const DialogAnswers answers({path("game.sdk")});
        m_driver->trigger("saveAs");
        QTRY_COMPARE(document().name(), "game.sdk");
        QVERIFY(positionIn(readFile(path("game.sdk"))) == game);
    }

    void plainSaveKeepsAnSdkFileUpToDate()
    {
        open("game.sdk", QByteArray::fromStdString(sdkText({gridOf(sample::easy)})));
        const Position game = play();
        m_driver->press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(positionIn(readFile(path("game.sdk"))) == game);
    }

    void aSaveDuringACorrectionKeepsTheGame()
    {
        open("a.sdk", QByteArray::fromStdString(sdkText({gridOf(sample::easy)})));
        Position game = play();
        m_driver->press(Qt::Key_F2);
        m_driver->click(Cell(2));
        m_driver->type("6");
        QVERIFY(m_driver->shows("gameIsKept"));
        game.clues.setValue(Cell(2), 6);
        m_driver->trigger("save");
        QTRY_VERIFY(positionIn(readFile(path("a.sdk"))) == game);
    }

    void takingOverKeepsTheEntriesThatTheStepsHaveNotReached()
    {
        m_driver->type(sample::easy);
        m_driver->press(Qt::Key_F3);
        m_driver->click(Cell(80));
        m_driver->type("3");
        m_driver->trigger("watchSteps");
        m_driver->awaitSteps();
        m_driver->playback().seek(0);
        m_driver->trigger("takeOver");
        QCOMPARE(m_driver->bench().position().entries.filledCells(), CellSet({Cell(0), Cell(80)}));
    }

    void copyGivesThePositionShown()
    {
        open("list.sdm", sample::easy.data());
        m_driver->awaitSteps();
        m_driver->playback().seek(10);
        const Grid digits = copied("copyPosition").clues;
        QCOMPARE(digits.filledCells().size(), gridOf(sample::easy).filledCells().size() + 10);
        QVERIFY(copied("copyAsSudokuExchange").clues == digits);
        QVERIFY((digits.filledCells() - copied("copyAsPencilMarks").clues.filledCells()).empty());
        const Position linked = copied("copyAsSudokuWiki");
        QVERIFY(linked.clues == gridOf(sample::easy) && Board(linked).grid() == digits);
        QVERIFY(copied("copy").clues == gridOf(sample::easy));
    }

    void noExportWritesOverTheOpenFile()
    {
        open("list.txt", sample::easy.data());
        QVERIFY(QFile::link(path("list.txt"), path("soft.png")));
        std::filesystem::create_hard_link(path("list.txt").toStdString(),
                                          path("hard.png").toStdString());
        const Booklet booklet({NumberedPuzzle{{gridOf(sample::easy)}}}, {});
        for (const char* name : {"list.txt", "./list.txt", "soft.png", "hard.png"}) {
            m_driver->child<PrintActions>().savePdf(booklet, defaultPageLayout(), path(name));
            QVERIFY2(notice().contains("names a file of puzzles"), name);
            m_driver->child<NoticeBar>().dismiss();
            m_driver->child<PictureActions>().save(path(name));
            QVERIFY2(notice().contains("names a file of puzzles"), name);
            for (const char* kind : {"Puzzles", "Solutions", "The list", "A web page"}) {
                const DialogAnswers answers({kind, "Export…", path(name)});
                m_driver->trigger("export");
                QTRY_VERIFY2(notice().contains("is the open file"), name);
            }
            QCOMPARE(readFile(path(name)), sample::easy.data());
        }
    }

    void quittingAsksWhileAPdfIsWritten()
    {
        m_driver->child<PrintActions>().savePdf(
            {std::vector<NumberedPuzzle>(2000, {{gridOf(sample::easy)}}), {}}, defaultPageLayout(),
            path("long.pdf"));
        const DialogAnswers answers({"No", "Yes"});
        QVERIFY(!m_driver->window().close());
        QVERIFY(m_driver->window().close());
        QVERIFY(answers.areUsedUp());
    }

    void savingOnQuitCanBeCancelled()
    {
        // Writing to a pipe waits for as long as nobody reads it.
        QCOMPARE(mkfifo(qPrintable(path("slow.sdm")), S_IRWXU), 0);
        m_driver->type("5");
        document().setFile({.path = path("slow.sdm"), .format = Format::Sdm});
        const DialogAnswers answers({"Save"});
        QTimer poll;
        poll.callOnTimeout([] {
            if (auto* wait = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()))
                DialogAnswers::pressButton(*wait, "Cancel");
        });
        poll.start(10);
        const bool hasClosed = m_driver->window().close();
        readFile(path("slow.sdm"));
        QVERIFY(!hasClosed && document().isModified());
    }
};

CROSSHATCH_TEST_SUITE(SavingWorkTest)

} // namespace crosshatch::internal

#include "saving_work_test.moc"
