#include "core/answer/pattern_check.h"
#include "core/drill/drill.h"
#include "tests/support/answers.h"
#include "tests/support/suite.h"
#include "ui/model/course/practice.h"
#include "ui/text/drill_sentences.h"
#include "ui/text/explanation.h"
#include "ui/text/fault_sentences.h"

#include <QRegularExpression>

namespace crosshatch::internal {
namespace {

/// Makes the marks one by one, as a learner does.
void markAnswer(Practice& practice, const Answer& answer)
{
    for (Candidate candidate : answer.candidates)
        practice.toggle(candidate);
    for (Cell cell : answer.cells)
        practice.toggle({cell, Digit()});
    for (CellSet set : answer.sets) {
        practice.startPart();
        for (Cell cell : set)
            practice.toggle({cell, Digit()});
    }
    for (const Strand& strand : answer.strands) {
        practice.startPart();
        for (const Candidates& statement : strand)
            for (Cell cell : statement.cells)
                practice.toggle({cell, statement.digit}, cell != statement.cells.first());
    }
}

/// No slot is left unfilled, or filled with nothing.
bool isWhole(const Sentence& sentence)
{
    static const QRegularExpression gap(R"(^$|^ |  | [.,:?]|[{}\[\]])");
    return !sentence.text().contains(gap);
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

    Random m_random{3};

private slots:
    void everyDrillCanBeAnsweredMarkByMark()
    {
        for (const Lesson& lesson : lessons()) {
            if (!lesson.hasDrill())
                continue;
            const Example drill = drillFor(lesson, m_random);
            Practice practice;
            practice.start(lesson, drill);
            markAnswer(practice, answerOf(drill.step, drill.board));
            practice.check();
            for (Candidate removal : drill.step.removed)
                practice.toggle(removal);
            practice.check();
            QVERIFY2(practice.stage() == Practice::Stage::Done, lesson.id().data());
            QVERIFY(practice.isUnaided());
        }
    }

    void helpComesInStagesAndEndsInTheAnswer()
    {
        for (const Lesson& lesson : lessons()) {
            if (!lesson.hasDrill())
                continue;
            Practice practice;
            practice.start(lesson, drillFor(lesson, m_random));
            int presses = 0;
            for (; practice.stage() != Practice::Stage::Done; ++presses) {
                const bool givesAway = practice.hasRunOutOfHints();
                practice.help();
                QCOMPARE(practice.hint().isEmpty(), givesAway);
                QVERIFY(givesAway || isWhole(DrillSentences::hint(practice.hint())));
            }
            QCOMPARE(presses, isSingle(lesson.technique) ? 3 : 5);
            QVERIFY(practice.wasShown() && !practice.isUnaided());
            QCOMPARE(practice.step().technique, lesson.technique);
        }
    }

    void whateverIsAnsweredCanBeWorded()
    {
        for (const Lesson& lesson : lessons()) {
            const Example drill = drillFor(lesson, m_random);
            for (int round = 0; lesson.hasDrill() && round < 25; ++round) {
                const Answer answer =
                    withSlip(answerOf(drill.step, drill.board), lesson, drill.board, m_random);
                const Judgement judgement = checkPattern(lesson, drill.board, answer);
                const Sentence words =
                    judgement.fault ? FaultSentences::of(*judgement.fault)
                                    : explain(judgement.readings.front(), drill.board).paragraph();
                QVERIFY2(isWhole(words), qPrintable(words.text()));
            }
        }
    }

    void aThirdPlaceIsWordedWithItsCell()
    {
        const Fault fault{
            Fault::Kind::ThirdPlace, {}, {Digit::fromValue(7)}, {House::row(4)}, {Cell::at(4, 1)}};
        QCOMPARE(FaultSentences::of(fault).text(), "Row 5 has a third place for 7: r5c2.");
    }

    void oneSlipIsForgivenHoweverOftenItIsChecked()
    {
        const Lesson& lesson = lessonOn(Technique::NakedTriple);
        Practice practice;
        practice.start(lesson, drillFor(lesson, m_random));
        const CellSet open = practice.board().openCells();
        practice.check();
        practice.toggle({open.first(), Digit()});
        practice.check();
        practice.check();
        QVERIFY(practice.fault() && practice.isUnaided());
        practice.toggle({open.last(), Digit()});
        QVERIFY(!practice.fault());
        practice.check();
        QVERIFY(!practice.isUnaided());
        practice.clear();
        practice.takeBack();
        QVERIFY(practice.pattern().answer().cells == CellSet({open.first(), open.last()}));
    }
};

CROSSHATCH_TEST_SUITE(PracticeTest)

} // namespace crosshatch::internal

#include "practice_test.moc"
