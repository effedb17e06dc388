#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/model/playback/playback.h"
#include "ui/model/playback/step_list_model.h"

#include <QAbstractItemModelTester>

#include <algorithm>

namespace crosshatch::internal {
namespace {

bool loadAndWait(Playback& playback, std::string_view sdm)
{
    playback.load(Board(gridOf(sdm)), solveExactly(gridOf(sdm)));
    return QTest::qWaitFor([&] { return playback.storyboard()->isComplete(); }, 60000);
}

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void aSingleAsksShowsConcludesAndPlaces()
    {
        Playback playback;
        QVERIFY(loadAndWait(playback, sample::easy));
        QString beats;
        for (playback.play(); playback.sceneIndex() == 0; playback.advance(0.1)) {
            const Moment now = playback.moment();
            const QChar beat = u"-ascp"[std::ranges::count_if(
                std::array{now.ask, now.show, now.conclude, now.place},
                [](double progress) { return progress > 0; })];
            if (!beats.endsWith(beat))
                beats += beat;
        }
        QCOMPARE(beats, "-ascp");
    }

    void steppingBackAndReducedMotionShowTheStillPicture()
    {
        Playback playback;
        QVERIFY(loadAndWait(playback, sample::easy));
        playback.seek(0);
        playback.stepForward();
        QVERIFY(playback.moment() != Moment());
        playback.stepBack();
        QVERIFY(playback.moment() == Moment());
        playback.setReducedMotion(true);
        playback.stepForward();
        QVERIFY(playback.moment() == Moment());
    }

    void steppingForwardHoldsAtTheConclusion()
    {
        Playback playback;
        QVERIFY(loadAndWait(playback, sample::easy));
        playback.stepForward();
        playback.advance(60);
        QCOMPARE(playback.sceneIndex(), 0);
        QVERIFY(playback.moment() == Moment());
    }

    void highSpeedDropsBeats()
    {
        Playback playback;
        QVERIFY(loadAndWait(playback, sample::easy));
        playback.setSpeed(16);
        playback.play();
        QVERIFY(playback.moment() == Moment());
        playback.advance(1);
        QCOMPARE(playback.sceneIndex(), 1);
    }

    void playingStopsByItselfWhenNothingApplies()
    {
        Playback playback;
        playback.setOptions({.techniques = TechniqueSet::singles()});
        QSet<QString> endings;
        for (std::string_view sdm :
             {sample::easy, sample::hard, sample::unsolvable, sample::ambiguous}) {
            QVERIFY(loadAndWait(playback, sdm));
            playback.play();
            for (int step = 0; step < Cell::count; ++step)
                playback.advance(60);
            QCOMPARE(playback.stage(), Playback::Stage::End);
            QVERIFY(!playback.isPlaying());
            endings << playback.storyboard()->explanation(playback.sceneIndex()).title;
        }
        QCOMPARE(endings.size(), 4);
    }

    void playPressedBeforeTheStepsAreKnownStartsWithTheFirst()
    {
        Playback playback;
        playback.setSpeed(0.001);
        playback.load(Board(gridOf(sample::easy)), solveExactly(gridOf(sample::easy)));
        playback.play();
        QTRY_VERIFY(playback.storyboard()->isComplete());
        QCOMPARE(playback.sceneIndex(), 0);
        QVERIFY(playback.isPlaying());
    }

    void theEndAskedForEarlyIsTheTrueEnd()
    {
        Playback playback;
        playback.load(Board(gridOf(sample::easy)), solveExactly(gridOf(sample::easy)));
        playback.seekEnd();
        QTRY_VERIFY(playback.storyboard()->isComplete());
        QVERIFY(playback.scene()->board.isFull());
    }

    void hidingTheSolutionReturnsToTheStep()
    {
        Playback playback;
        QVERIFY(loadAndWait(playback, sample::easy));
        playback.seek(7);
        playback.setShowsSolution(true);
        QCOMPARE(playback.stage(), Playback::Stage::Solution);
        playback.setShowsSolution(false);
        QCOMPARE(playback.sceneIndex(), 7);
    }

    void theStepListIsASoundModel()
    {
        Playback playback;
        StepListModel model(playback);
        const QAbstractItemModelTester tester(&model);
        QVERIFY(loadAndWait(playback, sample::easy));
        QCOMPARE(model.rowCount(), 1);
        const QModelIndex chapter = model.index(0, 0);
        QCOMPARE(chapter.data().toString(), "Singles all the way");
        QCOMPARE(model.rowCount(chapter), 45);
        QCOMPARE(model.index(0, 0, chapter).data().toString(), "Row 1, column 7");
        playback.seek(0);
        QCOMPARE(model.index(0, 0, chapter).data(StepListModel::EffectRole).toString(), "r1c7 = 5");
        QVERIFY(loadAndWait(playback, sample::extreme));
        QVERIFY(loadAndWait(playback, sample::easySolution));
        QCOMPARE(model.rowCount(), 0);
    }
};

CROSSHATCH_TEST_SUITE(PlaybackTest)

} // namespace crosshatch::internal

#include "playback_test.moc"
