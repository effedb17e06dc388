#include "ui/widgets/learn/course_contents.h"

#include "ui/text/lesson_text.h"
#include "ui/widgets/common/slim_scroll_bar.h"
#include "ui/widgets/learn/standing_text.h"

#include <QHeaderView>

namespace crosshatch::internal {

CourseContents::CourseContents(const CourseRecord& record)
    : m_record(record)
{
    setAccessibleName(tr("Lessons"));
    setFrameShape(NoFrame);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setVerticalScrollBar(new SlimScrollBar(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    const int line = fontMetrics().height();
    QFont bold = font();
    bold.setBold(true);
    std::optional<Chapter> chapter;
    for (const Lesson& lesson : lessons()) {
        if (std::exchange(chapter, lesson.chapter) != lesson.chapter) {
            auto* heading = new QTreeWidgetItem(this, {LessonText::chapter(lesson.chapter)});
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(0, bold);
            heading->setSizeHint(0, {0, 2 * line});
            heading->setFirstColumnSpanned(true);
        }
        m_items << new QTreeWidgetItem(this, {LessonText::title(lesson)});
        m_items.back()->setSizeHint(0, {0, line + 6});
        m_items.back()->setToolTip(0, LessonText::title(lesson));
    }
    setCurrentItem(m_items.front());
    connect(&record, &CourseRecord::changed, this, &CourseContents::refresh);
}

const Lesson& CourseContents::lesson() const
{
    return lessons()[std::max<qsizetype>(0, m_items.indexOf(currentItem()))];
}

void CourseContents::choose(const Lesson& lesson)
{
    setCurrentItem(m_items[&lesson - lessons().data()]);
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
