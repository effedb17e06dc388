#include "ui/widgets/learn/course_window.h"

#include "ui/widgets/common/card.h"
#include "ui/widgets/common/tab_strip.h"
#include "ui/widgets/learn/course_contents.h"
#include "ui/widgets/learn/drill_page.h"
#include "ui/widgets/learn/lesson_page.h"

#include <QAction>
#include <QGridLayout>
#include <QRandomGenerator>

namespace crosshatch::internal {

CourseWindow::CourseWindow(const QString& recordPath, QWidget* parent)
    : QDialog(parent)
    , m_record(recordPath)
    , m_random(QRandomGenerator::global()->generate64())
    , m_contents(new CourseContents(m_record))
    , m_lessonPage(new LessonPage(m_random))
    , m_drillPage(new DrillPage(m_record, m_random))
    , m_summary(labelOf(Voice::Heading, {}, "courseSummary"))
    , m_warning(labelOf(Voice::Body, {}, "courseWarning"))
{
    setWindowTitle(tr("Course"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    layout->setSpacing(cardGap);
    layout->addWidget(createContents(), 0, 0, 2, 1);
    layout->addWidget(createTabs(), 0, 1);
    layout->addWidget(m_pages, 1, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 7);
    m_pages->addWidget(m_lessonPage);
    m_pages->addWidget(m_drillPage);
    resizeWithinScreen(*this, {1240, 770});

    connect(m_contents, &CourseContents::lessonChanged, this, [this] {
        m_lessonPage->turnTo(m_contents->lesson());
        showPage(page());
    });
    for (auto chosen : {&QTreeWidget::itemActivated, &QTreeWidget::itemClicked})
        connect(m_contents, chosen, this, [this](const QTreeWidgetItem* item) {
            if (item->childCount() == 0)
                m_pages->currentWidget()->setFocus();
        });
    connect(m_lessonPage, &LessonPage::drillWanted, m_drillTab, &QAction::trigger);
    connect(m_drillPage, &DrillPage::nextLessonWanted, this,
            [this] { turnTo(*std::next(&m_contents->lesson()), Page::Lesson); });
    connect(m_drillPage, &DrillPage::wholePuzzleWanted, this,
            [this] { emit wholePuzzleWanted(m_contents->lesson()); });
    connect(&m_record, &CourseRecord::changed, this, &CourseWindow::refreshSummary);
    connect(&m_record, &CourseRecord::failed, m_warning, &QLabel::setText);
    connect(&m_record, &CourseRecord::failed, m_warning, &QWidget::show);
    m_lessonPage->turnTo(m_contents->lesson());
}

CourseWindow::~CourseWindow()
{
    // A button that loses the focus looks through the dialog's children, so they must be whole.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    // They refer to members, which would otherwise go first.
    delete m_contents;
    delete m_pages;
}

void CourseWindow::catchUp(bool reducesMotion)
{
    m_lessonPage->setReducedMotion(reducesMotion);
    m_record.reload();
}

void CourseWindow::resume()
{
    const Lesson* unlearned = m_record.firstUnlearned();
    openAt(m_hasBeenOpened || unlearned == nullptr ? m_contents->lesson() : *unlearned, page());
}

void CourseWindow::openAt(const Lesson& lesson, Page page)
{
    m_hasBeenOpened = true;
    show();
    turnTo(lesson, page);
    activateWindow();
}

QWidget* CourseWindow::createContents()
{
    m_warning->hide();

    m_due->setAutoDefault(false);

    m_summary->setContentsMargins(controlGap, 0, 0, 0);
    connect(m_due, &QPushButton::clicked, this, [this] {
        if (const Lesson* due = m_record.mostOverdue(QDate::currentDate()))
            turnTo(*due, Page::Drill);
    });
    auto* content = new QWidget;
    content->setMinimumWidth(8 * fontMetrics().height());
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(2, cardPadding, 2, 2);
    for (QWidget* part : std::initializer_list<QWidget*>{m_summary, m_warning, m_due, m_contents})
        layout->addWidget(part);
    auto* card = new Card(content);
    card->setMaximumWidth(17 * fontMetrics().height());
    return card;
}

QWidget* CourseWindow::createTabs()
{
    auto* tabs = new TabStrip;
    m_lessonTab->setObjectName("lessonTab");
    m_drillTab->setObjectName("drillTab");
    for (QAction* tab : {m_lessonTab, m_drillTab}) {
        tabs->addTab(tab);
        tab->setShortcut(QKeySequence::mnemonic(tab->text()));
        tab->setToolTip(tab->shortcut().toString(QKeySequence::NativeText));
        connect(tab, &QAction::triggered, this, [this, tab] {
            turnTo(m_contents->lesson(), tab == m_drillTab ? Page::Drill : Page::Lesson);
        });
    }
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addStretch(1);
    layout->addWidget(tabs);
    layout->addStretch(2);
    layout->addWidget(close);
    return row;
}

void CourseWindow::turnTo(const Lesson& lesson, Page page)
{
    m_contents->choose(lesson);
    showPage(page);
    m_pages->currentWidget()->setFocus();
}

void CourseWindow::showPage(Page page)
{
    const Lesson& lesson = m_contents->lesson();
    const bool drills = page == Page::Drill && lesson.hasDrill();
    if (drills)
        m_drillPage->turnTo(lesson);
    m_drillTab->setEnabled(lesson.hasDrill());
    (drills ? m_drillTab : m_lessonTab)->setChecked(true);
    m_pages->setCurrentWidget(drills ? static_cast<QWidget*>(m_drillPage) : m_lessonPage);
}

CourseWindow::Page CourseWindow::page() const
{
    return m_pages->currentWidget() == m_drillPage ? Page::Drill : Page::Lesson;
}

void CourseWindow::refreshSummary()
{
    const auto learned = std::ranges::count_if(lessons(), [this](const Lesson& lesson) {
        return m_record.standingIn(lesson).isLearned();
    });
    m_summary->setText(tr("Lessons learned: %1 of %2")
                           .arg(learned)
                           .arg(std::ranges::count_if(lessons(), &Lesson::hasDrill)));
    m_due->setVisible(m_record.mostOverdue(QDate::currentDate()) != nullptr);
}

} // namespace crosshatch::internal
