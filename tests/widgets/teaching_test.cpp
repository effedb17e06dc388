#include "tests/support/documents.h"
#include "tests/support/suite.h"
#include "tests/widgets/dialog_answers.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/collection/collection_panel.h"
#include "ui/widgets/common/notice_bar.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QTest>
#include <QTextEdit>

namespace crosshatch::internal {

class TeachingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_user;

    Document& document() { return m_user->window().document(); }
    CollectionModel& model() { return m_user->child<CollectionPanel>().model(); }
    QString notice() { return m_user->child<NoticeBar>().text(); }

    QString listedTitles()
    {
        QStringList titles;
        for (int row = 0; row < model().rowCount(); ++row)
            titles << model().index(row, CollectionModel::Title).data().toString();
        return titles.join(u'|');
    }

private slots:
    void init()
    {
        m_user.emplace();
        writeFile(m_folder.filePath("set.txt"), QByteArray(sample::easy.data()) + " Grid 10\n"
                                                    + sample::hard.data() + " # <b>Homework\n"
                                                    + sample::ambiguous.data() + " grid 9\n");
        openNow(document(), m_folder.filePath("set.txt"));
        model().showAllRead();
    }

    void cleanup() { m_user.reset(); }

    void titlesAreShownSearchedAndSorted()
    {
        QVERIFY(!m_user->child<QTableView>("puzzles").isColumnHidden(CollectionModel::Title));
        m_user->press(Qt::Key_F, Qt::ControlModifier);
        m_user->type("HOME");
        QTRY_COMPARE(listedTitles(), "<b>Homework");
        m_user->press(Qt::Key_Return);
        QCOMPARE(document().currentIndex(), 1);
        QCOMPARE(m_user->child<QLabel>("puzzleTitle").textFormat(), Qt::PlainText);

        m_user->child<QLineEdit>("find").clear();
        m_user->child<QTableView>("puzzles").sortByColumn(CollectionModel::Title,
                                                          Qt::AscendingOrder);
        QTRY_COMPARE(listedTitles(), "<b>Homework|grid 9|Grid 10");
        m_user->trigger("keepOrder");
        QVERIFY(model().isPlain());
        QCOMPARE(listedTitles(), "<b>Homework|grid 9|Grid 10");
        QCOMPARE(document().title(), "<b>Homework");
    }

    void theFirstTitleInAPlainFileComesWithAnOffer()
    {
        writeFile(m_folder.filePath("plain.sdm"), numberedList(2));
        openNow(document(), m_folder.filePath("plain.sdm"));
        const DialogAnswers answers({"Warm-up", m_folder.filePath("plain.txt")});
        m_user->press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(m_user->text("puzzleTitle"), "Warm-up");
        QVERIFY(DialogAnswers::pressButton(m_user->child<NoticeBar>(), "Save With Titles…"));
        QTRY_VERIFY(!document().isModified());
        QCOMPARE(readFile(m_folder.filePath("plain.txt")),
                 numberedLine(1) + " # Warm-up\n" + numberedLine(2) + '\n');
        QCOMPARE(readFile(m_folder.filePath("plain.sdm")), numberedList(2));
    }

    void aCopyIsPlainForOthersAndTitledForUs()
    {
        m_user->trigger("copy");
        QCOMPARE(QApplication::clipboard()->text(), sample::easy.data());
        document().setCurrentIndex(2);
        m_user->trigger("paste");
        QCOMPARE(document().title(), "Grid 10");
    }

    void rowsAreDragged()
    {
        const auto& list = m_user->child<QTableView>("puzzles");
        const QPoint below = list.visualRect(model().index(2, 0)).bottomRight() - QPoint(2, 2);
        QTest::mousePress(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(model().index(0, 0)).center());
        QTest::mouseMove(list.viewport(), below);
        QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, below);
        QCOMPARE(listedTitles(), "<b>Homework|grid 9|Grid 10");
        m_user->trigger("undo");
        QCOMPARE(listedTitles(), "Grid 10|<b>Homework|grid 9");
    }

    void symmetryAndRedundantCluesAreToldAndShown()
    {
        document().setCurrentIndex(1);
        m_user->press(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(notice().contains("half turn"));
        const CellSet shown = m_user->board().picture().state.hinted;
        QVERIFY(!shown.empty());
        QCOMPARE(notice().count(QRegularExpression("r\\dc\\d")), shown.size());
        document().setCurrentIndex(0);
        QVERIFY(notice().isEmpty() && m_user->board().picture().state.hinted.empty());
    }

    void presentingShowsTheBoardAndLargeWordsAlone()
    {
        m_user->awaitSteps();
        const auto textSize = [&] {
            return m_user->child<QTextEdit>("stepText").font().pointSizeF();
        };
        const double usual = textSize();
        m_user->press(Qt::Key_F11);
        QTRY_VERIFY(m_user->window().isFullScreen());
        QCOMPARE(m_user->text("stepTitle"), "Grid 10");
        QVERIFY(!m_user->child<CollectionPanel>().isVisible()
                && !m_user->child<QWidget>("scrubber").isVisible());
        const double presented = textSize();
        m_user->press(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(textSize() > presented);

        m_user->press(Qt::Key_PageDown);
        m_user->press(Qt::Key_PageDown);
        QTRY_COMPARE(m_user->playback().sceneIndex(), 1);
        m_user->press(Qt::Key_PageUp);
        QTRY_COMPARE(m_user->playback().sceneIndex(), 0);
        m_user->trigger("last");
        m_user->press(Qt::Key_PageDown);
        QTRY_COMPARE(m_user->text("stepTitle"), "<b>Homework");

        m_user->press(Qt::Key_Escape);
        QTRY_VERIFY(m_user->child<CollectionPanel>().isVisible());
        QVERIFY(qAbs(textSize() - usual) < 0.5);
        m_user->press(Qt::Key_PageDown);
        QCOMPARE(document().currentIndex(), 2);
    }

    void aStepWaitsAtItsQuestion_data()
    {
        QTest::addColumn<bool>("reducesMotion");
        QTest::newRow("moving") << false;
        QTest::newRow("still") << true;
    }

    void aStepWaitsAtItsQuestion()
    {
        QFETCH(bool, reducesMotion);
        m_user->awaitSteps();
        Playback& playback = m_user->playback();
        playback.setReducedMotion(reducesMotion);
        m_user->press(Qt::Key_Q);
        m_user->trigger("play");
        playback.advance(100);
        QCOMPARE(playback.moment().conclude, 0);
        QCOMPARE(playback.narration().count(u'.'), 1);
        m_user->trigger("stepForward");
        playback.advance(100);
        QCOMPARE(playback.sceneIndex(), 0);
        QCOMPARE(playback.moment().conclude, 1);
        m_user->trigger("play");
        playback.advance(100);
        playback.advance(100);
        QCOMPARE(playback.sceneIndex(), 1);
        QCOMPARE(playback.moment().conclude, 0);
    }

    void aDialogPausesTheSteps()
    {
        m_user->trigger("play");
        const Playback& playback = m_user->playback();
        QVERIFY(playback.isPlaying());
        const DialogAnswers answers({"Cancel"});
        m_user->trigger("export");
        QVERIFY(!playback.isPlaying());
    }

    void aWebPageIsExportedOfThePuzzleOnTheBoard()
    {
        document().setCurrentIndex(1);
        const DialogAnswers answers({"A web page", "Export…", m_folder.filePath("page")});
        m_user->press(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(notice().endsWith("to page.html."));
        const QByteArray page = readFile(m_folder.filePath("page.html"));
        QCOMPARE(page.count("<section>"), 1);
        QVERIFY(page.contains("&lt;b&gt;Homework</h2>"));
    }
};

CROSSHATCH_TEST_SUITE(TeachingTest)

} // namespace crosshatch::internal

#include "teaching_test.moc"
