#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/generate/generate_dialog.h"
#include "ui/widgets/generate/generate_flow.h"

#include <QPushButton>

namespace crosshatch::internal {
namespace {

int puzzlesIn(WindowDriver& user)
{
    return user.window().document().collection().puzzleCount();
}

void fillInGenerateDialog(WindowDriver& user, const char* count, const char* technique,
                          const char* level)
{
    user.press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
    auto& countBox = user.child<QSpinBox>("generateCount");
    countBox.selectAll();
    QTest::keyClicks(&countBox, count);
    QTest::keyClicks(&user.child<QComboBox>("generateTechnique"), technique);
    QTest::keyClicks(&user.child<QComboBox>("generateLevel"), level);
}

} // namespace

class GeneratingTest : public QObject {
    Q_OBJECT

private slots:
    void puzzlesAreAddedAsOneEdit()
    {
        WindowDriver user;
        user.type(sample::easy);
        fillInGenerateDialog(user, "4", "", "Hard");
        user.click("startGenerating");
        QTRY_COMPARE_WITH_TIMEOUT(puzzlesIn(user), 5, 60000);
        QCOMPARE(rate(gridOf(user.clues()))->level, Level::Hard);
        user.window().document().undoStack()->undo();
        QCOMPARE(puzzlesIn(user), 1);
        QCOMPARE(user.clues(), sample::easy);
    }

    void gentlePuzzlesAreOffered()
    {
        WindowDriver user;
        user.type(sample::hard);
        fillInGenerateDialog(user, "1", "", "Gentle");
        user.click("startGenerating");
        QTRY_COMPARE_WITH_TIMEOUT(puzzlesIn(user), 2, 60000);
        QVERIFY(gridOf(user.clues()).filledCells().size() >= 38);
        QVERIFY(rate(gridOf(user.clues()))->difficulty <= 12);
    }

    void minutesCanBeAskedFor()
    {
        WindowDriver user;
        const auto minutes = [&] {
            return wholeMinutes(*typicalSeconds(Board(gridOf(user.clues()))));
        };
        user.trigger("minutesGame10");
        QTRY_COMPARE(user.bench().mode(), Mode::Solve);
        QCOMPARE(minutes(), 10);
        const Grid first = user.bench().clues();
        for (Cell cell : CellSet::all())
            user.bench().game().enter({cell}, *user.bench().outcome().solution[cell]);
        user.trigger("nextGame");
        QTRY_VERIFY(user.bench().clues() != first);
        QCOMPARE(minutes(), 10);

        fillInGenerateDialog(user, "1", "", "Gentle");
        auto& choice = user.child<QComboBox>("generateMinutes");
        choice.setCurrentIndex(9);
        QVERIFY(user.text("generateRemark").contains("from 1 to 3 minutes"));
        QVERIFY(!user.child<QPushButton>("startGenerating").isEnabled());
        choice.setCurrentIndex(2);
        QCOMPARE(user.child<GenerateDialog>().recipe().minutes, 2);
    }

    void anImpossibleRequestIsExplainedAndNotStarted()
    {
        WindowDriver user;
        fillInGenerateDialog(user, "1", "Swordfish", "Easy");
        QVERIFY(user.text("generateRemark").contains("Medium, never Easy"));
        QVERIFY(!user.child<QPushButton>("startGenerating").isEnabled());
    }

    void longWorkShowsProgressAndIsCancelled()
    {
        WindowDriver user;
        fillInGenerateDialog(user, "100000", "", "Extreme");
        user.click("startGenerating");
        auto& notices = user.child<NoticeBar>();
        QTRY_VERIFY(notices.isVisible());
        QVERIFY(notices.text().startsWith("Generating"));
        QTest::mouseClick(notices.findChild<QPushButton*>(), Qt::LeftButton);
        QVERIFY(!notices.isVisible());
        QVERIFY(user.child<QAction>("generate").isEnabled());
        QCOMPARE(user.clues(), Grid().toSdm());
    }

    void aRequestThatIsTooRareEndsWithAMessage()
    {
        WindowDriver user;
        user.child<GenerateFlow>().start(
            {.recipe = {.technique = Technique::HiddenQuad}, .count = 100, .patience = 1});
        QTRY_VERIFY_WITH_TIMEOUT(user.child<NoticeBar>().text().contains("too rare"), 60000);
    }

    void aGameIsNotInterrupted()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.press(Qt::Key_F3);
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.child<GenerateFlow>().start({.count = 3});
        QTRY_COMPARE(user.child<NoticeBar>().text(), "3 new puzzles to add.");
        QCOMPARE(user.clues(), sample::easy);
    }

    void someoneTypingIsNotInterrupted()
    {
        WindowDriver user;
        user.child<GenerateFlow>().start({.count = 3});
        user.window().document().editClues(gridOf(sample::easy), {});
        auto& notices = user.child<NoticeBar>();
        QTRY_VERIFY(notices.text().startsWith("3 new puzzle"));
        QCOMPARE(user.clues(), sample::easy);
        QTest::mouseClick(notices.findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(puzzlesIn(user), 4);
    }
};

CROSSHATCH_TEST_SUITE(GeneratingTest)

} // namespace crosshatch::internal

#include "generating_test.moc"
