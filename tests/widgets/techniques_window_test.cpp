#include "core/catalogue/example.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/model/listing/collection_model.h"
#include "ui/text/rating_names.h"
#include "ui/text/technique_text.h"
#include "ui/widgets/watch/step_list.h"
#include "ui/widgets/watch/technique_chooser.h"

#include <QAbstractItemModelTester>

namespace crosshatch::internal {

class TechniquesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aHardPuzzleIsExplainedToTheEndUnlessSinglesOnly()
    {
        WindowDriver user;
        user.type(sample::hard);
        user.awaitSteps();
        user.press(Qt::Key_End, Qt::AltModifier);
        QCOMPARE(user.text("stepTitle"), "Solved");

        user.trigger("singles-only");
        user.awaitSteps();
        user.press(Qt::Key_End, Qt::AltModifier);
        QCOMPARE(user.text("stepTitle"), "No more singles");
        user.click("offerSolution");
        QVERIFY(user.shown().digits.filledCells() == CellSet::all());
    }

    void harderTechniquesCarryOnWhereSinglesStopped()
    {
        WindowDriver user;
        user.type(sample::hard);
        user.trigger("singles-only");
        user.awaitSteps();
        const int singles = user.playback().storyboard()->stepCount();
        user.press(Qt::Key_End, Qt::AltModifier);
        user.click("carryOn");
        user.awaitSteps();
        QVERIFY(user.playback().isPlaying());
        QCOMPARE(user.playback().scene()->stepIndex, singles);
    }

    void cancellingTheChooserChangesNothing()
    {
        WindowDriver user;
        user.trigger("singles-only");
        user.trigger("chosen-techniques");
        user.child<TechniqueChooser>().reject();
        QVERIFY(user.playback().options().techniques == TechniqueSet::singles());
    }

    void singlesCanBeSkipped()
    {
        WindowDriver user;
        user.type(sample::hard);
        user.awaitSteps();
        user.trigger("skipSingles");
        user.press(Qt::Key_Right, Qt::AltModifier);
        const Scene& scene = *user.playback().scene();
        QVERIFY(!isSingle(scene.step->technique));
        QVERIFY(user.shown().notes[scene.board.openCells().first()].hasSeveral());
    }

    void aTechniqueCanBeLeftOut()
    {
        WindowDriver user;
        user.trigger("chosen-techniques");
        auto& chooser = user.child<TechniqueChooser>();
        auto* list = chooser.findChild<QListWidget*>();
        list->setCurrentRow(static_cast<int>(Technique::XWing));
        QTest::keyClick(list, Qt::Key_Space);
        chooser.accept();
        QVERIFY(!user.playback().options().techniques.contains(Technique::XWing));
        QVERIFY(user.playback().options().techniques.contains(Technique::Swordfish));
    }

    void everyStepOfAPositionCanBeListed()
    {
        WindowDriver user;
        const QAbstractItemModelTester tester(user.child<StepList>().model());
        user.type(sample::easy);
        user.trigger("singles-only");
        user.awaitSteps();
        user.playback().seek(3);
        const Grid position = user.shown().digits;
        user.press(Qt::Key_F7);
        user.awaitSteps();
        user.press(Qt::Key_Right, Qt::AltModifier);
        QVERIFY(user.text("stepPosition").startsWith("Choice 2 of"));
        QVERIFY(user.shown().digits == position);
        user.press(Qt::Key_F7);
        QCOMPARE(user.text("stepPosition"), "Step 4 of 45");
    }

    void aNetPlaysGhostDigitsAndFoldsOut()
    {
        WindowDriver user;
        auto& list = user.child<StepList>();
        const QAbstractItemModelTester tester(list.model());
        const Example net = exampleOf(Technique::ForcingNet);
        user.type(net.board.clues().toSdm());
        user.playback().present(storyboardOfChoices(net.board, {net.step}));
        QCOMPARE(user.text("stepTitle"), "Assumption");
        for (std::size_t inner = 0; inner < net.step.branches.front().steps.size(); ++inner)
            user.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(user.text("stepTitle"), "Contradiction");
        QVERIFY(user.text("stepPosition").contains(", supposing r"));
        QCOMPARE(user.shown().authors[net.step.branches.front().assumed.cell], Author::Assumption);
        QVERIFY(list.isExpanded(list.currentIndex().parent()));
        user.press(Qt::Key_Right, Qt::AltModifier);
        QVERIFY(user.shown().digits == net.board.grid());
    }

    void theRatingShowsUnderTheBoardAndFiltersTheCollection()
    {
        WindowDriver user;
        const Grid xWing = exampleOf(Technique::XWing).board.clues();
        const Technique hardest = rate(xWing)->hardest;
        user.window().document().addPuzzles(
            {{gridOf(sample::easy)}, {xWing}, {gridOf(sample::ambiguous)}}, "add");
        QTRY_COMPARE(user.text("verdict"), "36 clues · one solution · Easy · "
                                               + RatingNames::typicalTime(3 * 60, Level::Easy)
                                               + " · Hidden single");

        auto& model = user.child<CollectionModel>();
        QTRY_VERIFY(model.summaries().isComplete());
        model.sort(2, Qt::DescendingOrder);
        QCOMPARE(model.puzzleAt(0), 1);
        user.filter(TechniqueText::name(hardest));
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(model.index(0, CollectionModel::Hardest).data().toString(),
                 TechniqueText::name(hardest));
    }
};

CROSSHATCH_TEST_SUITE(TechniquesWindowTest)

} // namespace crosshatch::internal

#include "techniques_window_test.moc"
