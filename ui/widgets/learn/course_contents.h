#pragma once

#include "ui/model/course/course_record.h"

#include <QTreeWidget>

namespace crosshatch::internal {

/// The lessons under their chapters, each with how far the learner has come.
class CourseContents : public QTreeWidget {
    Q_OBJECT

public:
    explicit CourseContents(const CourseRecord& record);

    const Lesson& lesson() const;
    void choose(const Lesson& lesson);

private:
    void refresh();

    const CourseRecord& m_record;
    /// In the order of lessons().
    QList<QTreeWidgetItem*> m_items;
};

} // namespace crosshatch::internal
