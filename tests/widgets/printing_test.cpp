#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/print/picture_actions.h"
#include "ui/widgets/print/print_actions.h"
#include "ui/widgets/print/print_dialog.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QMimeData>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace crosshatch::internal {

class PrintingTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewFollowsTheChoices()
    {
        WindowDriver user;
        user.window().document().addPuzzles(std::vector<Position>(5, {gridOf(sample::easy)}),
                                            "add");
        user.press(Qt::Key_P, Qt::ControlModifier);
        QTRY_COMPARE(user.text("previewCount"), "of 1");
        user.child<QSpinBox>("lastPuzzle").setValue(5);
        QTest::keyClick(&user.child<QComboBox>("perPage"), Qt::Key_Down);
        QTest::keyClick(&user.child<QCheckBox>("withSolutions"), Qt::Key_Space);
        QTRY_COMPARE(user.text("previewCount"), "of 4");
    }

    void aBookletCanBeNumberedAsItIsPrinted()
    {
        Document document;
        document.addPuzzles(std::vector<Position>(5, {gridOf(sample::easy)}), "add");
        PrintDialog dialog(document, {4, 1}, {}, Playback());
        dialog.findChild<QCheckBox*>("withSolutions")->setChecked(true);
        const auto captions = [&dialog] {
            QStringList found;
            dialog.booklet().layOut(printableDots(dialog.pageLayout()),
                                    [&](const Page& page, int /*percent*/) {
                                        for (const Page::Text& text : page.texts)
                                            found << text.heading;
                                        return true;
                                    });

            return found.filter(QRegularExpression("^(Puzzle|Solution)")).join(u'|');
        };
        QCOMPARE(captions(), "Puzzle 5|Puzzle 2|Solution 5|Solution 2");
        dialog.findChild<QCheckBox*>("renumber")->setChecked(true);
        QCOMPARE(captions(), "Puzzle 1|Puzzle 2|Solution 1|Solution 2");
    }

    void aPdfIsSavedOrTheCauseIsGiven()
    {
        WindowDriver user;
        const QTemporaryDir folder;
        const Booklet booklet({NumberedPuzzle{{gridOf(sample::easy)}}}, {});
        user.child<PrintActions>().savePdf(booklet, defaultPageLayout(), folder.filePath("a.pdf"));
        QTRY_COMPARE(user.child<NoticeBar>().text(), "a.pdf was saved.");
        QVERIFY(readFile(folder.filePath("a.pdf")).trimmed().endsWith("%%EOF"));
        user.child<PrintActions>().savePdf(booklet, defaultPageLayout(),
                                           folder.filePath("gone/b.pdf"));
        QTRY_VERIFY(user.child<NoticeBar>().text().contains("folder"));
    }

    void enterInTheDialogGoesOnToPrint()
    {
        const Document document;
        PrintDialog dialog(document, {}, {}, Playback());
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(dialog.result(), PrintDialog::ToPrinter);
    }

    // In these two a PDF writer stands for the printer: it gets its first byte when a job begins.

    void aCancelledPrintNeverReachesThePrinter()
    {
        const Booklet booklet(std::vector<NumberedPuzzle>(20, {{gridOf(sample::easy)}}), {});
        // The last is a click that comes just as the pages are ready.
        for (int cancelsAt : {1, 57, 101}) {
            QBuffer job;
            job.open(QIODevice::WriteOnly);
            QPdfWriter printer(&job);
            std::stop_source stop;
            const auto progress = [&](int percent) {
                if (percent >= cancelsAt)
                    stop.request_stop();
            };
            QCOMPARE(
                printBooklet(booklet, printer, stop.get_token(), progress, [&] { progress(101); }),
                PrintResult::Stopped);
            QCOMPARE(job.size(), 0);
        }
    }

    void aPrintClaimsNoMoreThanIsKnown()
    {
        QBuffer job;
        job.open(QIODevice::WriteOnly);
        WindowDriver user;
        user.child<PrintActions>().print(
            {std::vector<NumberedPuzzle>(3, {{gridOf(sample::easy)}}), {}},
            std::make_shared<QPdfWriter>(&job));
        QTRY_VERIFY(user.child<NoticeBar>().text().contains("whether it has accepted them"));
        QCOMPARE(job.data().count("/Type /Page\n"), 3);
    }

    void aStepIsCopiedAndSavedWithItsWords()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.awaitSteps();
        user.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const QImage board = QGuiApplication::clipboard()->image();
        QCOMPARE(board.size(), QSize(1000, 1000));
        QVERIFY(QSvgRenderer(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml"))
                    .isValid());

        user.playback().seek(0);
        const QTemporaryDir folder;
        for (const char* name : {"step.png", "step.svg"})
            user.child<PictureActions>().save(folder.filePath(name));
        QVERIFY(QImage(folder.filePath("step.png")).height() > board.height());
        QVERIFY(readFile(folder.filePath("step.svg"))
                    .contains(user.playback().explanation().title.toUtf8()));
    }
};

CROSSHATCH_TEST_SUITE(PrintingTest)

} // namespace crosshatch::internal

#include "printing_test.moc"
