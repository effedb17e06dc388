#include "ui/widgets/learn/course_contents.h"

#include "ui/paint/icons.h"
#include "ui/text/lesson_text.h"
#include "ui/widgets/learn/standing_text.h"
#include "ui/widgets/look/look.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace crosshatch::internal {

CourseContents::CourseContents(const CourseRecord& record)
    : m_record(record)
{
    setAccessibleName(tr("Lessons"));
    setFrameShape(NoFrame);
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    const int line = fontMetrics().height();
    QFont bold = font();
    bold.setBold(true);
    QTreeWidgetItem* heading = nullptr;
    for (std::optional<Chapter> chapter; const Lesson& lesson : lessons()) {
        if (std::exchange(chapter, lesson.chapter) != lesson.chapter) {
            heading = new QTreeWidgetItem(this, {LessonText::chapter(lesson.chapter)});
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(0, bold);
            heading->setSizeHint(0, {0, 2 * line});
            heading->setFirstColumnSpanned(true);
            if (!lesson.hasDrill())
                makeFoldable(heading);
        }
        m_items << new QTreeWidgetItem(lesson.hasDrill() ? invisibleRootItem() : heading,
                                       {LessonText::title(lesson)});
        m_items.back()->setToolTip(0, LessonText::title(lesson));
    }
    setCurrentItem(m_items.front());

    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (const qsizetype index = m_items.indexOf(item); index >= 0) {
            m_lesson = &lessons()[index];
            emit lessonChanged();
        }
    });
    connect(&record, &CourseRecord::changed, this, &CourseContents::refresh);
}

void CourseContents::choose(const Lesson& lesson)
{
    QTreeWidgetItem* item = m_items[&lesson - lessons().data()];
    setCurrentItem(item);
    scrollToItem(item);
}

void CourseContents::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (currentItem()->childCount() > 0
        && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        emit itemClicked(currentItem(), 0);
    else
        QTreeWidget::keyPressEvent(event);
}

void CourseContents::makeFoldable(QTreeWidgetItem* heading)
{
    heading->setFlags(Qt::ItemIsEnabled);
    const auto point = [heading] {
        heading->setIcon(0, symbolIcon(heading->isExpanded() ? "down" : "next"));
    };
    point();
    for (auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed})
        connect(this, signal, this, point);

    connect(this, &QTreeWidget::itemClicked, this, [this, heading](const QTreeWidgetItem* item) {
        if (item != heading)
            return;
        heading->setExpanded(!heading->isExpanded());
        scrollToBottom();
    });
}

void CourseContents::refresh()
{
    const QDate today = QDate::currentDate();
    for (qsizetype index = 0; index < m_items.size(); ++index) {
        const Lesson& lesson = lessons()[index];
        const Standing standing = m_record.standingIn(lesson);
        m_items[index]->setText(1, StandingText::brief(standing, today));
        if (lesson.hasDrill())
            m_items[index]->setData(0, Qt::AccessibleDescriptionRole,
                                    StandingText::inFull(standing, today));
    }
}

} // namespace crosshatch::internal
