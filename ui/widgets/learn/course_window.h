#pragma once

#include "core/board/random.h"
#include "ui/model/course/course_record.h"
#include "ui/widgets/common/controls.h"

#include <QDialog>
#include <QStackedWidget>

namespace crosshatch::internal {

class CourseContents;
class DrillPage;
class LessonPage;

/// The course: its contents, and for each lesson a page to read and a page to practise on. It
/// shares no state with the main window.
class CourseWindow : public QDialog {
    Q_OBJECT

public:
    enum class Page : bool { Lesson, Drill };

    CourseWindow(const QString& recordPath, QWidget* parent);
    ~CourseWindow() override;

    /// Takes in the setting, and what other running copies have recorded.
    void catchUp(bool reducesMotion);
    /// Opens where the learner left off: the page that was open, or else the first lesson to learn.
    void resume();
    void openAt(const Lesson& lesson, Page page);

signals:
    void wholePuzzleWanted(const crosshatch::internal::Lesson& lesson);

private:
    QWidget* createContents();
    QWidget* createTabs();
    void turnTo(const Lesson& lesson, Page page);
    void showPage(Page page);
    Page page() const;
    void refreshSummary();

    CourseRecord m_record;
    Random m_random;
    bool m_hasBeenOpened = false;
    CourseContents* m_contents;
    LessonPage* m_lessonPage;
    DrillPage* m_drillPage;
    QStackedWidget* m_pages = new QStackedWidget;
    QLabel* m_summary;
    QLabel* m_warning;
    QPushButton* m_due = wideButton("practiseDue", tr("Practise What Is &Due"), Emphasis::Primary);
    QAction* m_lessonTab = new QAction(tr("&Lesson"), this);
    QAction* m_drillTab = new QAction(tr("&Practise"), this);
};

} // namespace crosshatch::internal
