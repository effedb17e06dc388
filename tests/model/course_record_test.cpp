#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/model/course/course_record.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace crosshatch::internal {

class CourseRecordTest : public QObject {
    Q_OBJECT

    const QDate m_day{2026, 3, 1};
    const Lesson& m_xWing = lessonOn(Technique::XWing);

private slots:
    void threeUnaidedDrillsLearnALessonAndEachTimelyOneDoublesTheWait()
    {
        Standing standing = Standing().after(true, m_day).after(false, m_day).after(true, m_day);
        QVERIFY(!standing.isLearned());
        standing = standing.after(true, m_day);
        QCOMPARE(standing.due, m_day.addDays(1));
        QVERIFY(!standing.isDue(m_day));
        QCOMPARE(standing.after(true, m_day).due, standing.due);
        standing = standing.after(true, m_day.addDays(1)).after(true, m_day.addDays(3));
        QCOMPARE(standing.due, m_day.addDays(7));
        QCOMPARE(standing.after(false, m_day.addDays(4)).due, m_day.addDays(5));
    }

    void versionOneIsReadAndWrittenAsTheFixtureHasIt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("course.json");
        const QByteArray fixture = readFile(dataPath("course-1.json"));
        writeFile(path, fixture);
        CourseRecord record(path);
        record.reload();
        QVERIFY(record.standingIn(m_xWing) == Standing({3, 1, m_day.addDays(1)}));
        QCOMPARE(record.firstUnlearned()->id(), "cross-hatching");
        QCOMPARE(record.mostOverdue(m_day), nullptr);
        QCOMPARE(record.mostOverdue(m_day.addDays(30)), &m_xWing);
        record.addDrill(*record.firstUnlearned(), false, m_day);
        QCOMPARE(readFile(path), fixture);
    }

    void anOverlookedLessonIsDueUntilADrillIsSolvedUnaided()
    {
        const QTemporaryDir folder;
        CourseRecord(folder.filePath("course.json")).addOverlooked(m_xWing);
        CourseRecord record(folder.filePath("course.json"));
        record.addDrill(m_xWing, false, m_day);
        QCOMPARE(record.mostOverdue(m_day), &m_xWing);
        QVERIFY(!record.standingIn(m_xWing).isLearned());
        record.addDrill(m_xWing, true, m_day);
        QCOMPARE(record.mostOverdue(m_day), nullptr);
    }

    void twoCopiesAddToOneRecord()
    {
        const QTemporaryDir folder;
        CourseRecord one(folder.filePath("new/course.json"));
        CourseRecord other(folder.filePath("new/course.json"));
        for (CourseRecord* record : {&one, &other, &one})
            record->addDrill(m_xWing, true, m_day);
        QVERIFY(one.standingIn(m_xWing).isLearned());
    }

    void aDamagedOrLaterRecordIsSetAsideWhole()
    {
        for (const QByteArray bytes : {R"({"version": 2, "lessons": {}})", "{\"vers"}) {
            const QTemporaryDir folder;
            writeFile(folder.filePath("course.json"), bytes);
            CourseRecord record(folder.filePath("course.json"));
            const QSignalSpy failures(&record, &CourseRecord::failed);
            record.addDrill(m_xWing, true, m_day);
            QCOMPARE(failures.size(), 1);
            const QStringList aside = QDir(folder.path()).entryList({"*.unreadable-*"});
            QCOMPARE(readFile(folder.filePath(aside.value(0))), bytes);
        }
    }

    void aFailedWriteIsReportedAndTheDrillStillCounts()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), {});
        CourseRecord record(folder.filePath("file/course.json"));
        const QSignalSpy failures(&record, &CourseRecord::failed);
        record.addDrill(m_xWing, true, m_day);
        record.reload();
        QCOMPARE(failures.size(), 1);
        QCOMPARE(record.standingIn(m_xWing).unaided, 1);
    }

    void aFailedWriteIsTriedAgainOnQuitting()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("file/course.json");
        writeFile(folder.filePath("file"), {});
        {
            CourseRecord record(path);
            record.addDrill(m_xWing, true, m_day);
            QVERIFY(QFile::remove(folder.filePath("file")));
        }
        CourseRecord record(path);
        record.reload();
        QCOMPARE(record.standingIn(m_xWing).unaided, 1);
    }
};

CROSSHATCH_TEST_SUITE(CourseRecordTest)

} // namespace crosshatch::internal

#include "course_record_test.moc"
