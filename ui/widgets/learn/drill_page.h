#pragma once

#include "core/board/random.h"
#include "ui/model/course/course_record.h"
#include "ui/widgets/learn/drill_board.h"
#include "ui/widgets/watch/step_text.h"

#include <QPushButton>

namespace crosshatch::internal {

/// One drill after another: the task, what is said to an answer, and the buttons.
class DrillPage : public QWidget {
    Q_OBJECT

public:
    DrillPage(CourseRecord& record, Random& random);

    const Practice& practice() const { return m_practice; }
    /// Keeps the drill under way if it is of the same lesson.
    void turnTo(const Lesson& lesson);

signals:
    void nextLessonWanted();
    void wholePuzzleWanted();

private:
    QWidget* createSide();
    QPushButton* addButton(const char* name, const QString& text, const std::function<void()>& run);
    void startDrill(const Lesson& lesson);
    void help();
    void finish();
    void refresh();
    void refreshButtons();
    std::vector<Sentence> messages() const;
    QString keysInUse() const;

    CourseRecord& m_record;
    Random& m_random;
    Practice m_practice;
    bool m_hasDrill = false;
    /// Shows the step of a finished drill.
    Playback m_playback;

    DrillBoard* m_board = new DrillBoard(m_practice, m_playback);
    QLabel* m_title = labelOf(Voice::Title, {}, "drillTitle");
    QLabel* m_standing = labelOf(Voice::Remark, {}, "drillStanding");
    QLabel* m_verdict = labelOf(Voice::Heading, {}, "drillVerdict");
    QLabel* m_keys = labelOf(Voice::Remark, {}, "drillKeys");
    SentenceView* m_messages = new SentenceView;
    StepText* m_stepText = new StepText(m_playback);
    QPushButton* m_check = addButton("checkAnswer", tr("&Check"), [this] { m_practice.check(); });
    QPushButton* m_hint = addButton("drillHint", {}, [this] { help(); });
    QPushButton* m_part = addButton("nextPart", {}, [this] { m_practice.startPart(); });
    QPushButton* m_group =
        addButton("group", tr("&Group"), [this] { m_board->setJoins(m_group->isChecked()); });
    QPushButton* m_undo = addButton("takeBack", tr("&Undo"), [this] { m_practice.takeBack(); });
    QPushButton* m_clear = addButton("clearMarks", tr("Cl&ear"), [this] { m_practice.clear(); });
    QPushButton* m_another = addButton("anotherDrill", tr("&Another Drill"),
                                       [this] { startDrill(m_practice.lesson()); });
    QPushButton* m_nextLesson =
        addButton("nextLesson", tr("&Next Lesson"), [this] { emit nextLessonWanted(); });
    QPushButton* m_wholePuzzle = addButton("wholePuzzle", tr("Use It in a &Whole Puzzle"),
                                           [this] { emit wholePuzzleWanted(); });
};

} // namespace crosshatch::internal
