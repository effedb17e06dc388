#include "tests/model/session_rig.h"
#include "tests/support/suite.h"
#include "tests/widgets/dialog_answers.h"
#include "tests/widgets/window_driver.h"
#include "ui/text/technique_text.h"
#include "ui/widgets/collection/correction_dialog.h"
#include "ui/widgets/files/file_actions.h"
#include "ui/widgets/print/print_dialog.h"

#include <QCheckBox>
#include <QMenu>
#include <QPlainTextEdit>

namespace crosshatch::internal {

/// The questions and notices by which ordinary use loses no puzzle, game or chosen path.
class KeepingWorkTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    std::optional<WindowDriver> m_user;
    const QByteArray m_easy = QByteArray(sample::easy.data()) + '\n';
    const QByteArray m_hard = QByteArray(sample::hard.data()) + '\n';

    QString path(const char* name) const { return m_home->filePath(name); }
    Document& document() { return m_user->window().document(); }
    NoticeBar& notices() { return m_user->child<NoticeBar>(); }
    int entryCount() { return m_user->bench().position().entries.filledCells().size(); }
    void restart() { m_user.emplace(m_home->path()); }

    void open(const char* name, const QByteArray& bytes)
    {
        writeFile(path(name), bytes);
        openNow(document(), path(name));
    }

    void typeIn(Qt::Key modeKey, Cell cell, std::string_view keys)
    {
        m_user->press(modeKey);
        m_user->click(cell);
        m_user->type(keys);
    }

    bool pressInNotice(const QString& button)
    {
        return QTest::qWaitFor([&] { return DialogAnswers::pressButton(notices(), button); });
    }

    QList<QAction*> gamesToContinue(QMenu* menu = nullptr)
    {
        for (QMenu* each : m_user->window().findChildren<QMenu*>())
            if (menu == nullptr && each->title() == "&Continue a Game")
                menu = each;
        emit menu->aboutToShow();
        return menu->actions();
    }

    /// Takes the last of the steps that apply at the start, which is no path's first.
    Step chooseAnotherFirstStep()
    {
        Playback& playback = m_user->playback();
        m_user->trigger("allStepsHere");
        m_user->awaitSteps();
        const SharedStoryboard choices = playback.storyboard();
        playback.seek(choices->sceneOfStep(choices->stepCount() - 1));
        m_user->trigger("takeChoice");
        return choices->walk().steps.back();
    }

    Step firstStep()
    {
        m_user->awaitSteps();
        return m_user->playback().storyboard()->walk().steps.front();
    }

    QByteArray exportedPage(const char* name)
    {
        const DialogAnswers answers({"A web page", "Export…", path(name)});
        m_user->trigger("export");
        // The file appears before the export ends, and until then another is refused.
        const QString done = QString("to %1.").arg(name);
        [&] { QTRY_VERIFY_WITH_TIMEOUT(notices().text().endsWith(done), 60000); }();
        return readFile(path(name));
    }

private slots:
    void init()
    {
        m_home.emplace();
        restart();
    }

    void cleanup() { m_user.reset(); }

    void aNoticeOffersTheStoredGameAndTheWayBack()
    {
        open("list.sdm", m_easy);
        typeIn(Qt::Key_F3, Cell(0), "2");
        QVERIFY(notices().isHidden());
        restart();
        open("thirty.sdk", QByteArray::fromStdString(sdkText(easyWithEntries(30))));
        QCOMPARE(entryCount(), 30);
        QVERIFY(pressInNotice("My Game With 44 Cells to Go"));
        QCOMPARE(entryCount(), 1);
        m_user->trigger("save");
        QTRY_VERIFY(notices().text().contains("was not written"));
        QVERIFY(pressInNotice("Add It as a New Puzzle"));
        QCOMPARE(document().puzzle().entries.filledCells().size(), 1);
        m_user->trigger("previousPuzzle");
        QVERIFY(pressInNotice("Back to That Position"));
        QCOMPARE(entryCount(), 30);
    }

    void continueTellsTheGamesOfAPuzzleApart()
    {
        open("list.sdm", m_easy);
        typeIn(Qt::Key_F3, Cell(0), "2");
        open("thirty.sdk", QByteArray::fromStdString(sdkText(easyWithEntries(30))));
        typeIn(Qt::Key_F3, Cell(0), "2");
        restart();
        QCOMPARE(gamesToContinue().size(), 2);
        QVERIFY(gamesToContinue()[0]->text().startsWith("thirty.sdk, puzzle 1 · 14 cells to go"));
        QVERIFY(gamesToContinue()[1]->text().startsWith("list.sdm, puzzle 1 · 44 cells to go"));
        gamesToContinue()[1]->trigger();
        QTRY_COMPARE(entryCount(), 1);
        QCOMPARE(document().name(), "list.sdm");
        gamesToContinue()[0]->trigger();
        QTRY_COMPARE(entryCount(), 31);
        QCOMPARE(document().name(), "thirty.sdk");
    }

    void everyUnfinishedGameCanBeReached()
    {
        for (int entries = 1; entries <= 14; ++entries) {
            document().addPuzzles({easyWithEntries(entries)}, "add");
            typeIn(Qt::Key_F3, Cell(0), "2");
        }
        restart();
        gamesToContinue(gamesToContinue().back()->menu()).back()->trigger();
        QCOMPARE(entryCount(), 2);
    }

    void continuingNeverAddsADiscardedPuzzleToItsFile_data()
    {
        QTest::addColumn<bool>("playsOn");
        QTest::newRow("corrected") << false;
        QTest::newRow("corrected and played on") << true;
    }

    void continuingNeverAddsADiscardedPuzzleToItsFile()
    {
        QFETCH(bool, playsOn);
        open("list.sdm", m_hard + m_easy);
        document().setCurrentIndex(1);
        typeIn(Qt::Key_F3, Cell(0), "2");
        typeIn(Qt::Key_F2, Cell(80), "3");
        typeIn(Qt::Key_F3, Cell(1), playsOn ? "8" : "");
        {
            const DialogAnswers answers({"Discard"});
            QVERIFY(m_user->window().close());
        }
        restart();
        openNow(document(), path("list.sdm"));
        gamesToContinue().front()->trigger();
        QCOMPARE(entryCount(), playsOn ? 2 : 1);
        QCOMPARE(document().name(), playsOn ? "Untitled" : "list.sdm");
        QVERIFY(!document().isModified());
    }

    void savingUnderATakenName_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("default") << DialogAnswers::defaultButton << numberedList(3) + m_easy;
        QTest::newRow("replace") << "Replace" << m_easy;
        QTest::newRow("cancel") << "Cancel" << numberedList(3);
    }

    void savingUnderATakenName()
    {
        QFETCH(QString, answer);
        QFETCH(QByteArray, expected);
        writeFile(path("there.sdm"), numberedList(3));
        m_user->type(sample::easy);
        const DialogAnswers answers({"Save", path("there.sdm"), answer});
        QCOMPARE(m_user->window().close(), answer != "Cancel");
        QVERIFY(answers.question().contains("delete 3 puzzles"));
        QCOMPARE(readFile(path("there.sdm")), expected);
    }

    void exportingUnderATakenNameAddsPuzzlesAndSparesTheFileFromAllElse()
    {
        writeFile(path("there.sdm"), numberedList(3));
        m_user->type(sample::easy);
        for (const char* kind : {"Solutions", "Puzzles"}) {
            const DialogAnswers answers(
                {kind, "Export…", path("there.sdm"), DialogAnswers::defaultButton});
            m_user->trigger("export");
            QTRY_VERIFY(answers.areUsedUp() && QApplication::activeModalWidget() == nullptr);
        }
        QTRY_COMPARE(readFile(path("there.sdm")), numberedList(3) + m_easy);
    }

    void savingWhatWasTypedOverAPuzzle_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("default") << DialogAnswers::defaultButton << m_easy + m_hard;
        QTest::newRow("replace") << "Replace" << m_hard;
        QTest::newRow("cancel") << "Cancel" << m_easy;
    }

    void savingWhatWasTypedOverAPuzzle()
    {
        QFETCH(QString, answer);
        QFETCH(QByteArray, expected);
        open("list.sdm", m_easy);
        typeIn(Qt::Key_F2, Cell(0), sample::hard);
        const DialogAnswers answers({"Save", answer});
        QCOMPARE(m_user->window().close(), answer != "Cancel");
        QCOMPARE(readFile(path("list.sdm")), expected);
    }

    void damagedEntriesStayInTheFileAndAreCorrectedWithTheirGrid()
    {
        const QByteArray sound = QByteArray::fromStdString(sdkText(easyWithEntries(30)));
        open("game.sdk", "[Puzzle]\n" + sound.chopped(2) + '\n');
        document().setTitle("Mine");
        m_user->trigger("save");
        QTRY_VERIFY(!document().isModified());
        QVERIFY(readFile(path("game.sdk")).contains(sound.chopped(2)));

        CorrectionDialog dialog(document(), 0, &m_user->window());
        dialog.show();
        auto* editor = dialog.findChild<QPlainTextEdit*>();
        editor->setPlainText(editor->toPlainText() + sound.right(2));
        QVERIFY(DialogAnswers::pressButton(dialog, "Correct"));
        QCOMPARE(entryCount(), 30);
        QCOMPARE(document().title(), "Mine");
        m_user->trigger("save");
        QTRY_VERIFY(positionsInFile(path("game.sdk")) == std::vector{easyWithEntries(30)});
    }

    void aDigitInWatchChangesNothing()
    {
        open("list.sdm", m_easy);
        m_user->awaitSteps();
        m_user->trigger("stepForward");
        m_user->click(Cell(0));
        m_user->type("2");
        QCOMPARE(m_user->playback().stage(), Playback::Stage::Step);
        QVERIFY(!document().isModified());
    }

    void aChosenPathStaysWithItsPuzzleUntilItIsForgotten()
    {
        open("list.sdm", m_easy + m_hard);
        const Step usual = firstStep();
        const Step chosen = chooseAnotherFirstStep();
        QVERIFY(chosen != usual);
        for (const char* action : {"nextPuzzle", "previousPuzzle", "enterClues", "watchSteps",
                                   "hidden-first", "natural"})
            m_user->trigger(action);
        QVERIFY(firstStep() == chosen);
        m_user->trigger("forgetChoices");
        QVERIFY(firstStep() == usual);
    }

    void anExportedPageHasTheWindowsPace()
    {
        open("list.sdm", m_easy);
        QVERIFY(exportedPage("brief.html").contains("<p class=brief"));
        m_user->trigger("explainEveryStep");
        const QByteArray page = exportedPage("full.html");
        QVERIFY(page.endsWith("</html>\n") && !page.contains("<p class=brief"));
    }

    void theFewestStepsAreExportedAndPrintedFromAGameToo()
    {
        open("list.sdm",
             "000000030037060085000000000081009023000030060009050008000000010508390006760200000\n");
        m_user->press(Qt::Key_F3);
        const auto printedLines = [&] {
            const PrintDialog dialog(document(), {}, {}, m_user->playback());
            for (QCheckBox* box : dialog.findChildren<QCheckBox*>())
                box->setChecked(box->text().contains("Worked"));
            std::size_t count = 0;
            dialog.booklet().layOut({2000, 3000}, [&count](const Page& page, int /*percent*/) {
                count += page.texts.size();
                return true;
            });
            return count;
        };
        const std::size_t easiestLines = printedLines();
        const qsizetype easiestScenes = exportedPage("easiest.html").count("<article");
        m_user->trigger("fewest");
        QCOMPARE_LT(printedLines(), easiestLines);
        QCOMPARE_LT(exportedPage("fewest.html").count("<article"), easiestScenes);
    }

    void aChosenPathIsWhatIsExportedAndPrinted()
    {
        open("list.sdm", m_easy);
        const QByteArray name = TechniqueText::name(chooseAnotherFirstStep().technique).toUtf8();
        QVERIFY(exportedPage("chosen.html").contains(name));

        const auto printsIt = [&] {
            const PrintDialog dialog(document(), {}, {}, m_user->playback());
            for (QCheckBox* box : dialog.findChildren<QCheckBox*>())
                box->setChecked(box->text().contains("Worked"));
            bool isFound = false;
            dialog.booklet().layOut({2000, 3000}, [&](const Page& page, int /*percent*/) {
                for (const Page::Text& text : page.texts)
                    isFound = isFound || text.heading.contains(name);
                return true;
            });
            return isFound;
        };
        QVERIFY(printsIt());
        m_user->trigger("forgetChoices");
        QVERIFY(!printsIt());
        QVERIFY(!exportedPage("usual.html").contains(name));
    }
};

CROSSHATCH_TEST_SUITE(KeepingWorkTest)

} // namespace crosshatch::internal

#include "keeping_work_test.moc"
