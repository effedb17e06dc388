#include "core/answer/answer.h"
#include "core/catalogue/example.h"
#include "core/path/natural_order.h"
#include "core/rating/rating.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/widgets/window_driver.h"
#include "ui/text/lesson_text.h"
#include "ui/text/phrases.h"
#include "ui/widgets/learn/course_contents.h"
#include "ui/widgets/learn/course_window.h"
#include "ui/widgets/learn/drill_page.h"

#include <QAccessible>
#include <QApplication>

namespace crosshatch::internal {
namespace {

CourseWindow& activeCourse(WindowDriver& user)
{
    auto& course = user.child<CourseWindow>();
    // A dialog counts as active as soon as its parent is, before it gets any key.
    if (!QTest::qWaitFor([&course] { return QApplication::activeWindow() == &course; }))
        qFatal("The course did not become active");
    return course;
}

const Practice& openDrill(WindowDriver& user, const Lesson& lesson)
{
    user.trigger("course");
    activeCourse(user).openAt(lesson, CourseWindow::Page::Drill);
    return user.child<DrillPage>().practice();
}

void followLink(WindowDriver& user, const char* name)
{
    auto& link = user.child<QPushButton>(name);
    QTest::keyClick(&link, Qt::Key_Return);
}

void typeCandidate(WindowDriver& user, Candidate candidate)
{
    for (const auto& [key, count] : {std::pair(Qt::Key_Up, 8),
                                     {Qt::Key_Left, 8},
                                     {Qt::Key_Down, candidate.cell.row()},
                                     {Qt::Key_Right, candidate.cell.column()}})
        for (int press = 0; press < count; ++press)
            user.press(key);
    user.type(std::to_string(candidate.digit.value()));
}

void clickCandidate(WindowDriver& user, Candidate candidate)
{
    auto& board = user.child<DrillBoard>();
    QTest::mouseClick(&board, Qt::LeftButton, {},
                      board.boardLayout().centreOf(candidate).toPoint());
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void aHintOutlastsALookAtTheCourse()
    {
        WindowDriver user;
        user.type(sample::hard);
        user.press(Qt::Key_F3);
        QTRY_VERIFY_WITH_TIMEOUT(user.bench().playback().storyboard()->isComplete(), 60000);
        for (int press = 0; press < 3; ++press)
            user.trigger("hint");
        user.trigger("course");
        QCOMPARE(user.bench().hint().stage(), Hint::Stage::Step);
    }

    void aClickMarksTheShownDigitEvenInASmallWindow()
    {
        WindowDriver user;
        const Practice& practice = openDrill(user, lessonOn(Technique::XWing));
        QVERIFY(activeCourse(user).minimumSizeHint().width() <= 800);
        const Cell cell = practice.board().openCells().first();
        const DigitSet digits = practice.board().candidates(cell);
        user.child<DrillBoard>().showDigit(digits.first());
        clickCandidate(user, {cell, digits.last()});
        QCOMPARE(practice.draft().answer().markedDigits(), DigitSet{digits.first()});
    }

    void aBeginnerLearnsTheFirstLessonByKeyboardAndItIsRemembered()
    {
        const QTemporaryDir home;
        {
            WindowDriver user(home.path());
            followLink(user, "takeCourse");
            activeCourse(user);
            QCOMPARE(user.text("lessonTitle"), "Rows, columns and boxes");
            for (int sentence = 0; sentence < 3; ++sentence)
                user.press(Qt::Key_Right);
            QVERIFY(user.text("tourText").endsWith("This is the middle-left box."));
            for (int press = 0; press < 10 && !user.child<DrillPage>().isVisible(); ++press)
                user.press(Qt::Key_Return);
            const Practice& practice = user.child<DrillPage>().practice();
            for (int drill = 0; drill < Standing::drillsToLearn; ++drill) {
                typeCandidate(user, *NaturalOrder({}).takeSingle(practice.board())->placed);
                QCOMPARE(user.text("drillVerdict"), "Right!");
                user.press(Qt::Key_Return);
            }
            QVERIFY(user.text("drillStanding").startsWith("Learned"));
            QCOMPARE(user.clues(), Grid().toSdm());
        }
        WindowDriver user(home.path());
        user.trigger("course");
        QCOMPARE(user.text("lessonTitle"), "Cross-hatching");
        QVERIFY(user.text("courseSummary").contains("1 of"));
    }

    void aWrongPatternIsToldWhyAndShownOnTheBoard()
    {
        WindowDriver user;
        const Practice& practice = openDrill(user, lessonOn(Technique::XWing));
        const Step step = *firstStepOf(Technique::XWing, practice.board());
        const CandidateSet corners = answerOf(step, practice.board()).candidates;
        for (Candidate corner : corners)
            clickCandidate(user, corner);
        clickCandidate(user, corners.first());
        const QImage unchecked = user.child<DrillBoard>().grab().toImage();
        user.press(Qt::Key_Return);
        QVERIFY(user.text("drillText").endsWith(Phrase::cell(corners.first().cell).text() + '.'));
        QVERIFY(user.child<DrillBoard>().grab().toImage() != unchecked);

        typeCandidate(user, corners.first());
        user.press(Qt::Key_Return);
        for (Candidate removal : step.removed)
            clickCandidate(user, removal);
        user.click("checkAnswer");
        QCOMPARE(user.text("drillStanding"), "Solved unaided: 1 of 3");
    }

    void everyLessonIsReadASentenceAKeyAndEveryDrillPaints()
    {
        WindowDriver user;
        user.trigger("course");
        CourseWindow& course = activeCourse(user);
        for (const Lesson& lesson : lessons()) {
            course.openAt(lesson, CourseWindow::Page::Lesson);
            const auto sentences = [&] {
                return (user.text("tourText") + user.text("exampleText")).count('\n');
            };
            const qsizetype before = sentences();
            user.press(Qt::Key_Right);
            QVERIFY2(sentences() == before + 1 || !lesson.hasDrill(), lesson.id().data());
            QVERIFY(!user.child<QWidget>("exampleBoard").grab().toImage().allGray());
            QVERIFY(course.width() <= 1280 && course.height() <= 820);
            if (!lesson.hasDrill())
                continue;
            course.openAt(lesson, CourseWindow::Page::Drill);
            user.type("hhh");
            QVERIFY(user.child<DrillPage>().practice().wasShown());
            QVERIFY(!user.child<DrillBoard>().grab().toImage().allGray());
        }
    }

    void aStepBeingWatchedLeadsToItsLessonAndItsDrill()
    {
        WindowDriver user;
        user.type(sample::easy);
        user.awaitSteps();
        user.playback().seek(0);
        const Step step = *user.playback().scene()->step;
        const Lesson& lesson = lessonOn(step.technique, step.difficulty);
        followLink(user, "aboutTechnique");
        QCOMPARE(user.text("lessonIdea"), LessonText::idea(lesson));
        followLink(user, "practiseThis");
        QVERIFY(user.child<DrillPage>().isVisible());
        QCOMPARE(&user.child<DrillPage>().practice().lesson(), &lesson);
        QCOMPARE(user.playback().sceneIndex(), 0);
    }

    void theListShowsTheLessonsThatItCounts()
    {
        WindowDriver user;
        user.trigger("course");
        auto& contents = user.child<CourseContents>();
        const auto lessonsInView = [&contents] {
            int count = 0;
            for (const QTreeWidgetItem* item = contents.topLevelItem(0); item;
                 item = contents.itemBelow(item))
                count += item->flags().testFlag(Qt::ItemIsSelectable) ? 1 : 0;
            return count;
        };
        QCOMPARE(user.text("courseSummary"),
                 QString("Lessons learned: 0 of %1").arg(lessonsInView()));
        const int folded = lessonsInView();
        for (Qt::Key key : {Qt::Key_End, Qt::Key_Return})
            QTest::keyClick(&contents, key);
        QCOMPARE(lessonsInView(), std::ssize(lessons()));
        QTest::keyClick(&contents, Qt::Key_Return);
        QCOMPARE(lessonsInView(), folded);
        activeCourse(user).openAt(lessonOn(Technique::Exocet), CourseWindow::Page::Lesson);
        QCOMPARE(lessonsInView(), std::ssize(lessons()));
        QCOMPARE(user.text("lessonTitle"), "Exocet");
    }

    void aFinishedDrillOffersAWholePuzzleThatNeedsIt()
    {
        WindowDriver user;
        const Practice& practice = openDrill(user, lessonOn(Technique::XWing));
        QVERIFY(!user.shows("wholePuzzle"));
        while (practice.stage() != Practice::Stage::Done)
            user.click("drillHint");
        user.click("wholePuzzle");
        QTRY_COMPARE(user.bench().mode(), Mode::Solve);
        QVERIFY(!user.child<CourseWindow>().isVisible());
        QCOMPARE(rate(user.bench().clues())->hardest, Technique::XWing);
    }

    void whatIsDueLongestIsOneButtonAway()
    {
        const QTemporaryDir home;
        writeFile(home.filePath("course.json"),
                  readFile(dataPath("course-1.json")).replace("2026", "2001"));
        WindowDriver user(home.path());
        user.trigger("course");
        user.click("practiseDue");
        QCOMPARE(user.text("drillTitle"), "X-Wing");
        QCOMPARE(user.text("drillStanding"), "Learned, and due for practice");
    }

    void tabGoesRoundADrillAndEveryStopHasAName()
    {
        WindowDriver user;
        openDrill(user, lessonOn(Technique::ForcingChain));
        int stops = 0;
        do {
            user.press(Qt::Key_Tab);
            QWidget* stop = QApplication::focusWidget();
            const QString name =
                QAccessible::queryAccessibleInterface(stop)->text(QAccessible::Name);
            QVERIFY2(!(stop->accessibleName() + name).isEmpty(), stop->metaObject()->className());
            QVERIFY(++stops < 30);
        } while (!user.child<DrillBoard>().hasFocus());
        QVERIFY(stops > 6);
    }
};

CROSSHATCH_TEST_SUITE(CourseTest)

} // namespace crosshatch::internal

#include "course_test.moc"
