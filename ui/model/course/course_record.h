#pragma once

#include "core/drill/lesson.h"

#include <QDate>
#include <QMap>
#include <QObject>

namespace crosshatch::internal {

/// How far the learner has come with one lesson.
struct Standing {
    static constexpr int drillsToLearn = 3;

    bool isLearned() const { return due.isValid(); }
    bool isDue(QDate today) const { return wasOverlooked || (isLearned() && due <= today); }
    /// A lesson is learned by drills solved unaided. It then comes due after a day, and after twice
    /// as long each time that it is solved unaided when due. Help brings that back to one day.
    Standing after(bool wasUnaided, QDate today) const;

    int unaided = 0;
    /// The wait that ends on `due`.
    int days = 0;
    /// Not valid until the lesson is learned.
    QDate due;
    /// It was overlooked in a game. So it is due, learned or not, until a drill is solved unaided.
    bool wasOverlooked = false;

    bool operator==(const Standing&) const = default;
};

/// What has been learned and what is due for practice, in one small file.
class CourseRecord : public QObject {
    Q_OBJECT

public:
    explicit CourseRecord(QString path);
    /// Tries once more to store what could not be stored.
    ~CourseRecord() override;

    /// Reads the disk, which another running copy may have written to.
    void reload();
    Standing standingIn(const Lesson& lesson) const;
    /// The lesson that has been due for longest, or null.
    const Lesson* mostOverdue(QDate today) const;
    /// The first lesson with a drill that is not learned yet, or null.
    const Lesson* firstUnlearned() const;
    void addDrill(const Lesson& lesson, bool wasUnaided, QDate today);
    void addOverlooked(const Lesson& lesson);

signals:
    void changed();
    void failed(const QString& message);

private:
    void read();
    void write();

    QString m_path;
    /// By id. Lessons that this version does not know are kept.
    QMap<QString, Standing> m_standings;
    /// The file is behind, so reading it would lose something.
    bool m_hasUnwritten = false;
};

} // namespace crosshatch::internal
