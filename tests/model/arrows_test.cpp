#include "tests/support/arrows.h"
#include "tests/support/grids.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"
#include "ui/paint/arrow_router.h"

#include <QLineF>
#include <QPainterPath>

namespace crosshatch::internal {
namespace {

Arrow routeAmong(const QLineF& span, const std::vector<QPointF>& marks, ArrowRouter::Course course)
{
    ArrowRouter router;
    for (QPointF mark : marks)
        router.avoid(mark, ArrowRouter::Obstruction::Mark);
    return router.route({&span, 1}, course);
}

double nearestApproach(const Arrow& arrow, QPointF point)
{
    double nearest = QLineF(arrow.tip, point).length();
    for (int index = 1; index < arrow.shaft.size(); ++index)
        for (int tenth = 0; tenth <= 10; ++tenth) {
            const QPointF on =
                QLineF(arrow.shaft[index - 1], arrow.shaft[index]).pointAt(tenth / 10.0);
            nearest = std::min(nearest, QLineF(on, point).length());
        }
    return nearest;
}

} // namespace

class ArrowsTest : public QObject {
    Q_OBJECT

private slots:
    void aStraightLineGivesWayOnlyToAMark()
    {
        const QPointF from(0.5, 4.5);
        const QPointF to(8.5, 4.5);
        const QPointF between(4.5, 4.5);
        const auto straight = ArrowRouter::Course::Straight;
        QVERIFY(nearestApproach(routeAmong({from, to}, {from, to}, straight), between) < 0.05);
        QVERIFY(nearestApproach(routeAmong({from, to}, {from, to, between}, straight), between)
                > ArrowRouter::markRadius);
    }

    void marksThatTouchGetAnArrowToo()
    {
        const QPointF from(4.2, 4.5);
        const QPointF to(4.5, 4.5);
        const Arrow arrow = routeAmong({from, to}, {from, to}, ArrowRouter::Course::Bowed);
        QVERIFY(nearestApproach(arrow, from) > ArrowRouter::markRadius);
        QVERIFY(nearestApproach(arrow, to) > ArrowRouter::markRadius);
        QVERIFY(QLineF(arrow.tip, to).length() < 1.2 * ArrowRouter::markRadius);
        QPainterPath shaft;
        shaft.addPolygon(arrow.shaft);
        QVERIFY(shaft.length() > 2.5 * Arrow::headLength);
    }

    void noArrowRunsOverAMarkOrLosesItsHead()
    {
        ArrowFaults faults;
        for (const Example& example : allExamples())
            countArrowFaults(example, faults);
        std::mt19937 random(1);
        for (Technique technique : {Technique::Aic, Technique::AlsChain, Technique::ForcingChain}) {
            const Grid puzzle = GridPermutation(random)(exampleOf(technique).board.clues());
            for (const Example& example : pathThrough(puzzle))
                countArrowFaults(example, faults);
        }
        QVERIFY(faults.arrows > 100);
        QCOMPARE(faults.overMarks, 0);
        QCOMPARE(faults.coveredHeads, 0);
    }

    void theCountSeesAnArrowThatHasNoWayOut()
    {
        // Every candidate of an empty board is marked, so no route is free.
        Example crowded = exampleOf(Technique::XChain);
        crowded.board = Board();
        crowded.step.marks = {{Role::Base, {}, CellSet::all(), DigitSet::all()}};
        ArrowFaults faults;
        countArrowFaults(crowded, faults);
        QVERIFY(faults.overMarks > 0);
        QVERIFY(faults.coveredHeads > 0);
    }
};

CROSSHATCH_TEST_SUITE(ArrowsTest)

} // namespace crosshatch::internal

#include "arrows_test.moc"
