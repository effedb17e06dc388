#pragma once

#include "ui/model/course/course_record.h"

#include <QTreeWidget>

namespace crosshatch::internal {

/// The lessons under their chapters, each with how far the learner has come. Those without a drill
/// do not count, and are folded away.
class CourseContents : public QTreeWidget {
    Q_OBJECT

public:
    explicit CourseContents(const CourseRecord& record);

    const Lesson& lesson() const { return *m_lesson; }
    void choose(const Lesson& lesson);

signals:
    void lessonChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void makeFoldable(QTreeWidgetItem* heading);
    void refresh();

    const CourseRecord& m_record;
    const Lesson* m_lesson = &lessons().front();
    /// In the order of lessons().
    QList<QTreeWidgetItem*> m_items;
};

} // namespace crosshatch::internal
