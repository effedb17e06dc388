#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/model/workbench/board_model.h"

#include <QAbstractItemModelTester>

namespace crosshatch::internal {
namespace {

struct BoardRig {
    Document document;
    ProgressStore store;
    Workbench bench{document, store};
    Playback& playback = bench.playback();
    BoardModel model{bench};
    QAbstractItemModelTester tester{&model};
};

} // namespace

class BoardModelTest : public QObject {
    Q_OBJECT

private slots:
    void presentsWhatTheToolWrites()
    {
        BoardRig rig;
        rig.bench.tool().enter({Cell::at(2, 3)}, Digit::fromValue(7));
        QCOMPARE(rig.model.index(2, 3).data().toString(), "7");
        rig.bench.tool().erase({Cell::at(2, 3)});
        QCOMPARE(rig.model.index(2, 3).data().toString(), "");
    }

    void clashesAreMarkedAndSpoken()
    {
        BoardRig rig;
        rig.bench.tool().enter({Cell::at(0, 0), Cell::at(1, 1)}, Digit::fromValue(5));
        QCOMPARE(rig.model.state().clashes.size(), 2);
        QCOMPARE(rig.model.index(1, 1).data(Qt::AccessibleTextRole).toString(),
                 "clue 5, clashing, row 2, column 2");
    }

    void playbackIsAPreviewThatAnEditStops()
    {
        BoardRig rig;
        rig.document.editClues(gridOf(sample::easy), "fill");
        QTRY_VERIFY(rig.playback.storyboard()->isComplete());
        rig.playback.seekEnd();
        QCOMPARE(rig.model.state().digits.toSdm(), sample::easySolution);
        QCOMPARE(rig.model.state().authors[Cell(0)], Author::Solver);
        QCOMPARE(rig.document.puzzle().clues.toSdm(), sample::easy);

        Grid edited = gridOf(sample::easy);
        edited.setValue(Cell(0), 2);
        rig.document.editClues(edited, "type", Cell(0));
        QCOMPARE(rig.playback.stage(), Playback::Stage::Idle);
        QCOMPARE(rig.model.state().digits.filledCells().size(), 37);
    }

    void candidatesAppearWhenSinglesRunOut()
    {
        BoardRig rig;
        rig.playback.setOptions({.techniques = TechniqueSet::singles()});
        rig.document.editClues(gridOf(sample::hard), "fill");
        QTRY_VERIFY(rig.playback.storyboard()->isComplete());
        QVERIFY(rig.model.state().notes[Cell(0)].empty());
        rig.playback.seekEnd();
        for (Cell cell : rig.playback.scene()->board.openCells())
            QVERIFY(rig.model.state().notes[cell].hasSeveral());
    }
};

CROSSHATCH_TEST_SUITE(BoardModelTest)

} // namespace crosshatch::internal

#include "board_model_test.moc"
