#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "tests/widgets/dialog_answers.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/collection/puzzle_table.h"
#include "ui/widgets/common/notice_bar.h"
#include "ui/widgets/print/print_dialog.h"

#include <QClipboard>

namespace crosshatch::internal {

/// What keys and commands do once rows of the list are chosen.
class ListCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_driver;
    /// The first has a clue in r1c1.
    const QList<QByteArray> m_lines{sample::hard.data(), sample::easy.data(),
                                    sample::ambiguous.data()};

    Document& document() { return m_driver->window().document(); }
    QString notice() { return m_driver->child<NoticeBar>().text(); }

    void clickRow(int row, Qt::KeyboardModifiers modifiers = {})
    {
        const auto& table = m_driver->child<PuzzleTable>();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                          table.visualRect(table.model()->index(row, 0)).center());
    }

    void selectFirstAndLast()
    {
        clickRow(0);
        clickRow(2, Qt::ControlModifier);
    }

private slots:
    void init()
    {
        m_driver.emplace();
        writeFile(m_folder.filePath("list.sdm"), m_lines.join('\n') + '\n');
        openNow(document(), m_folder.filePath("list.sdm"));
        QCoreApplication::processEvents();
    }

    void cleanup() { m_driver.reset(); }

    void deleteRemovesTheClickedPuzzleAndNoClue()
    {
        clickRow(0);
        m_driver->press(Qt::Key_Delete);
        QCOMPARE(notice(), "Puzzle 1 was removed.");
        QCOMPARE(m_driver->clues(), m_lines[1].toStdString());
        QVERIFY(DialogAnswers::pressButton(m_driver->child<NoticeBar>(), "Undo"));
        QCOMPARE(m_driver->clues(), m_lines[0].toStdString());
        QVERIFY(!document().isModified());
    }

    void spacePlaysAndADigitHarmsNoSoundPuzzle()
    {
        clickRow(0);
        m_driver->type(" ");
        QTRY_VERIFY(m_driver->playback().isPlaying());
        m_driver->type("5");
        QVERIFY(m_driver->board().hasFocus());
        QVERIFY(!document().isModified());
    }

    void copyTakesTheSelectedRows()
    {
        selectFirstAndLast();
        m_driver->press(Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY(notice().startsWith("2 puzzle"));
        QCOMPARE(QApplication::clipboard()->text(), m_lines[0] + '\n' + m_lines[2] + '\n');
    }

    void selectAllWorksFromTheBoard()
    {
        m_driver->press(Qt::Key_A, Qt::ControlModifier);
        m_driver->press(Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QApplication::clipboard()->text(), m_lines.join('\n') + '\n');
    }

    void exportTakesWhatIsSelected()
    {
        selectFirstAndLast();
        const DialogAnswers answers({"Export…", m_folder.filePath("two.sdm"), "Solutions",
                                     "Export…", m_folder.filePath("solved.sdm")});
        m_driver->trigger("export");
        QTRY_VERIFY(notice().startsWith("Exported 2 puzzle"));
        QCOMPARE(readFile(m_folder.filePath("two.sdm")), m_lines[0] + '\n' + m_lines[2] + '\n');
        m_driver->trigger("export");
        QTRY_VERIFY(notice().endsWith("to solved.sdm."));
        QCOMPARE(readFile(m_folder.filePath("solved.sdm")).mid(82), "Multiple solutions\n");
    }

    void printTakesTheSelectionWithItsNumbers()
    {
        selectFirstAndLast();
        m_driver->trigger("print");
        QStringList headings;
        m_driver->child<PrintDialog>().booklet().layOut({2000, 3000}, [&](const Page& page, int) {
            headings << page.texts.front().heading;
            return true;
        });
        QCOMPARE(headings, (QStringList{"Puzzle 1", "Puzzle 3 (several solutions)"}));
    }

    void aHiddenListHasNoSelection()
    {
        selectFirstAndLast();
        m_driver->trigger("showList");
        m_driver->trigger("removePuzzles");
        QCOMPARE(document().collection().puzzleCount(), 2);
    }
};

CROSSHATCH_TEST_SUITE(ListCommandsTest)

} // namespace crosshatch::internal

#include "list_commands_test.moc"
