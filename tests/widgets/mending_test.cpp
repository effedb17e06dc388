#include "core/board/geometry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/widgets/common/notice_bar.h"
#include "ui/widgets/mend/mend_panel.h"

#include <QApplication>
#include <QClipboard>

namespace crosshatch::internal {
namespace {

bool offersMending(WindowDriver& user)
{
    return user.shows("mendFinding");
}

void clickRepair(WindowDriver& user, int row)
{
    auto& list = user.child<RepairList>();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(row)).center());
}

/// True from the moment that a search for repairs starts.
bool isOffering(WindowDriver& user)
{
    return user.bench().mender().isOffering();
}

bool hasPrompt(WindowDriver& user)
{
    return user.shows("compareAccept") && !user.bench().mender().comparison().isSearching();
}

} // namespace

class MendingTest : public QObject {
    Q_OBJECT

private slots:
    void aTypoIsShownOnlyOnceTheLastCellIsTyped()
    {
        WindowDriver user;
        user.type(sample::unsolvable.substr(0, 80));
        QVERIFY(!isOffering(user));
        user.type(sample::unsolvable.substr(80));
        QTRY_VERIFY(offersMending(user));
        QCOMPARE(user.text("mendTitle"), "No solution");
        QCOMPARE(user.shown().mend.suspects, diagnose(gridOf(sample::unsolvable))->suspects);
        QVERIFY(user.board().hasFocus());
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
    }

    void enterInTheLastRowEndsTheTypingToo()
    {
        WindowDriver user;
        user.type(sample::unsolvable.substr(0, 72));
        user.press(Qt::Key_Return);
        QVERIFY(!isOffering(user));
        user.type(sample::unsolvable.substr(72, 7));
        user.press(Qt::Key_Return);
        QTRY_VERIFY(offersMending(user));
    }

    void theFirstRepairCanBeAppliedAtOnceButNoneIsPreviewedUnasked()
    {
        WindowDriver user;
        user.type(std::string(sample::easy).erase(0, 1) + '0');
        QTRY_VERIFY(offersMending(user));
        user.click("applyRepair");
        QCOMPARE(user.clues(), sample::easy);

        user.window().document().editClues(gridOf(sample::ambiguous), "paste");
        QTRY_VERIFY(offersMending(user));
        QVERIFY(!user.bench().mender().chosenRepair());
    }

    void aRepairIsPreviewedThenAppliedAsOneEdit()
    {
        const std::string typed = std::string(sample::easy).erase(0, 1) + '0';
        WindowDriver user;
        user.type(typed);
        QTRY_VERIFY(offersMending(user));
        const QImage before = user.board().grab().toImage();
        clickRepair(user, 0);
        QCOMPARE(user.shown().mend.changed, differingCells(gridOf(typed), gridOf(sample::easy)));
        QVERIFY(user.board().grab().toImage() != before);
        QCOMPARE(user.clues(), typed);

        user.click("applyRepair");
        QCOMPARE(user.clues(), sample::easy);
        QVERIFY(!offersMending(user));
        QCOMPARE(user.shown().mend, MendMarks());
        QVERIFY(user.board().hasFocus());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.clues(), typed);
        QTRY_VERIFY(offersMending(user));
    }

    void theKeyboardAloneMends()
    {
        WindowDriver user;
        user.type(sample::unsolvable.substr(0, 80));
        user.press(Qt::Key_F8);
        QTRY_VERIFY(user.shows("repairs") && user.child<RepairList>().hasFocus());
        user.press(Qt::Key_Return);
        QCOMPARE(user.playback().outcome().verdict, Verdict::Unique);
    }

    void anOfferFollowsEditsUntilItIsClosed()
    {
        WindowDriver user;
        QGuiApplication::clipboard()->setText(sample::ambiguous.data());
        user.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(offersMending(user));
        user.click(Cell(0));
        user.type("9");
        QTRY_COMPARE(user.text("mendTitle"), "No solution");
        QVERIFY(user.text("mendFinding").contains("row 1, column 1 and row 1, column 2"));
        user.click("closeMending");
        user.type("1");
        QVERIFY(!isOffering(user));
        user.click("findTypo");
        QTRY_VERIFY(offersMending(user));
    }

    void anOfferComesAtADeadEndAndMakesWayForSteps()
    {
        WindowDriver user;
        user.type(sample::unsolvable.substr(0, 80));
        user.awaitSteps();
        user.press(Qt::Key_End, Qt::AltModifier);
        QTRY_VERIFY(offersMending(user));
        QVERIFY(user.child<QLabel>("stepTitle").isVisible());
        user.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(user.playback().stage(), Playback::Stage::Step);
        QVERIFY(!offersMending(user));
        QCOMPARE(user.shown().mend, MendMarks());
    }

    void severalSolutionsArePagedThrough()
    {
        const std::vector<Grid> solutions = findSolutions(gridOf(sample::ambiguous), 3);
        WindowDriver user;
        user.type(sample::ambiguous);
        QTRY_VERIFY(offersMending(user));
        QVERIFY(user.text("mendTitle").startsWith("2 solution"));
        QCOMPARE(user.shown().mend.undecided, differingCells(solutions[0], solutions[1]));
        for (int page = 1; page <= 2; ++page) {
            user.click("nextSolution");
            QCOMPARE(user.text("solutionPage"), QString("Solution %1 of 2").arg(page));
            QCOMPARE(user.shown().digits, solutions[page - 1]);
        }
        QVERIFY(!user.child<QWidget>("nextSolution").isEnabled());
        user.click("previousSolution");
        user.click("previousSolution");
        QCOMPARE(user.shown().digits.toSdm(), sample::ambiguous);
    }

    void questionsAreAnsweredByMouseAndByKeyboard()
    {
        WindowDriver user;
        user.type(sample::twoSlips);
        QTRY_VERIFY(offersMending(user));
        user.click("compareWithOriginal");
        QTRY_VERIFY(hasPrompt(user));
        const Cell first = user.board().cursorCell();
        QCOMPARE(user.shown().mend.compared, CellSet{first});
        QVERIFY(user.text("mendFinding").startsWith(QString("Is row %1, ").arg(first.row() + 1)));
        QVERIFY(!user.shows("repairs"));

        user.click("compareDeny");
        auto& blank = *user.child<MendPanel>().findChild<QToolButton*>("padBlank");
        QTest::mouseClick(&blank, Qt::LeftButton);
        QTRY_VERIFY(hasPrompt(user));
        QVERIFY(user.shown().mend.changed.contains(first));
        user.press(Qt::Key_Backspace);
        QCOMPARE(user.shown().mend.compared, CellSet{first});

        while (!user.shown().mend.compared.empty()) {
            user.type(sample::easy.substr(user.board().cursorCell().index(), 1));
            QTRY_VERIFY(hasPrompt(user));
        }
        QCOMPARE(user.clues(), sample::twoSlips);
        user.press(Qt::Key_Return);
        QCOMPARE(user.clues(), sample::easy);
        QVERIFY(!offersMending(user));
    }

    void aDigitAnswersForTheChosenCell()
    {
        WindowDriver user;
        user.type(sample::twoSlips);
        QTRY_VERIFY(offersMending(user));
        user.click("compareWithOriginal");
        QTRY_VERIFY(hasPrompt(user));
        const Cell spotted =
            Cell::at(2, 1) == user.board().cursorCell() ? Cell::at(6, 7) : Cell::at(2, 1);
        for (int times = 0; times < 2; ++times) {
            user.click(spotted);
            user.type(sample::easy.substr(spotted.index(), 1));
            QTRY_VERIFY(hasPrompt(user));
            QCOMPARE(user.shown().mend.changed, CellSet{spotted});
            QVERIFY(user.board().cursorCell() != spotted);
            QCOMPARE(user.shown().mend.compared, CellSet{user.board().cursorCell()});
        }
        user.press(Qt::Key_Backspace);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.shown().mend.changed.empty());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.clues(), sample::twoSlips);
        user.press(Qt::Key_Backspace);
        QVERIFY(user.shown().mend.compared.empty());
    }

    void escapeLeavesTheComparison()
    {
        WindowDriver user;
        user.type(sample::twoSlips);
        QTRY_VERIFY(offersMending(user));
        user.click("compareWithOriginal");
        QTRY_VERIFY(hasPrompt(user));
        user.press(Qt::Key_Escape);
        QVERIFY(user.shown().mend.compared.empty() && user.shows("compareWithOriginal"));
        QCOMPARE(user.clues(), sample::twoSlips);
    }

    void manySlipsAreMendedRowByRow()
    {
        std::string typed(sample::easy);
        for (int start : {0, 9, 18, 27, 45})
            typed.insert(start + 9, "0").erase(start, 1);
        WindowDriver user;
        user.type(typed);
        QTRY_VERIFY(offersMending(user));
        user.click("compareWithOriginal");
        QTRY_VERIFY(user.shows("shiftRowRight"));
        user.press(Qt::Key_Return);
        QCOMPARE(user.shown().mend.compared, cellsOf(House::row(1)));
        user.press(Qt::Key_Up);
        for (int row = 0; row < 6; ++row) {
            QCOMPARE(user.shown().mend.compared, cellsOf(House::row(row)));
            if (row != 4)
                user.click("shiftRowRight");
            if (user.clues() == sample::easy)
                break;
            user.click("compareAccept");
        }
        QCOMPARE(user.clues(), sample::easy);
        QVERIFY(!offersMending(user));
    }

    void aVariantIsNamedInPlaceOfRepairs()
    {
        WindowDriver user;
        user.type(sample::windoku);
        QTRY_VERIFY_WITH_TIMEOUT(offersMending(user), 60000);
        QVERIFY(user.text("mendFinding").contains("Windoku"));
        QVERIFY(!user.shows("repairs"));
        QCOMPARE(user.shown().mend, MendMarks());
    }

    void aCellIsInsertedAndDeletedByHand()
    {
        const std::string typed = std::string(sample::easy).erase(9, 1) + '0';
        WindowDriver user;
        user.type(typed);
        user.click(Cell(9));
        user.press(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.clues(), sample::easy);
        user.press(Qt::Key_Left, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.clues(), typed);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.clues(), sample::easy);
    }

    void noClueIsPushedOffTheGridUnasked()
    {
        WindowDriver user;
        user.type(sample::hard);
        user.click(Cell(0));
        user.press(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.clues(), sample::hard);
        auto& notices = user.child<NoticeBar>();
        QVERIFY(notices.text().contains("the 1 in row 9, column 9"));
        QTest::mouseClick(notices.findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(user.clues(), '0' + std::string(sample::hard.substr(0, 80)));
    }
};

CROSSHATCH_TEST_SUITE(MendingTest)

} // namespace crosshatch::internal

#include "mending_test.moc"
