#pragma once

#include "core/board/random.h"
#include "core/catalogue/example.h"
#include "core/drill/lesson.h"
#include "ui/widgets/learn/course_board.h"
#include "ui/widgets/watch/step_text.h"

#include <QPushButton>

namespace crosshatch::internal {

/// A lesson's idea, how to spot it, and examples that are read one sentence at a time.
class LessonPage : public QWidget {
    Q_OBJECT

public:
    explicit LessonPage(Random& random);

    void setReducedMotion(bool reduced) { m_playback.setReducedMotion(reduced); }
    void turnTo(const Lesson& lesson);

signals:
    void drillWanted();

private:
    QWidget* createButtons();
    QWidget* createSide();
    void showExample(const Example& example, std::vector<Reason> tour);
    void goForward();
    void goBack();
    bool isTouring() const { return m_stop < std::ssize(m_tour); }
    bool isAtEnd() const;
    void refresh();

    Random& m_random;
    const Lesson* m_lesson = &lessons().front();
    Playback m_playback;
    /// Is read before the example.
    std::vector<Reason> m_tour;
    /// The sentence of the tour that is shown, or its size once the example has begun.
    int m_stop = 0;

    CourseBoard* m_board = new CourseBoard(m_playback);
    QLabel* m_title = labelOf(Voice::Title, {}, "lessonTitle");
    QLabel* m_idea = labelOf(Voice::Body, {}, "lessonIdea");
    QLabel* m_advice = labelOf(Voice::Body, {}, "lessonAdvice");
    SentenceView* m_tourText = new SentenceView;
    StepText* m_exampleText = new StepText(m_playback);
    /// It is made with the longer of its two texts, which gives it its width.
    QPushButton* m_next = wideButton("nextSentence", tr("&Now You Try"), Emphasis::Primary);
};

} // namespace crosshatch::internal
