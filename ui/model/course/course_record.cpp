#include "ui/model/course/course_record.h"

#include "ui/io/atomic_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace crosshatch::internal {

namespace {

constexpr int courseRecordVersion = 1;
constexpr qint64 largestCourseRecord = 1 << 16;
constexpr int longestWaitInDays = 128;
constexpr int mostDrillsCounted = 1'000'000;

QByteArray encodeStandings(const QMap<QString, Standing>& standings)
{
    QJsonObject byId;
    for (const auto& [id, standing] : standings.asKeyValueRange()) {
        QJsonObject stored{{"unaided", standing.unaided},
                           {"days", standing.days},
                           {"due", standing.due.toString(Qt::ISODate)}};
        if (standing.wasOverlooked)
            stored["overlooked"] = true;
        byId[id] = stored;
    }
    return QJsonDocument({{"version", courseRecordVersion}, {"lessons", byId}}).toJson();
}

std::optional<QMap<QString, Standing>> decodeStandings(const QByteArray& bytes)
{
    const QJsonObject stored = QJsonDocument::fromJson(bytes).object();
    if (stored["version"] != courseRecordVersion || !stored["lessons"].isObject())
        return std::nullopt;
    const QJsonObject byId = stored["lessons"].toObject();
    QMap<QString, Standing> standings;
    for (const QString& id : byId.keys())
        standings[id] = {std::clamp(byId[id]["unaided"].toInt(), 0, mostDrillsCounted),
                         std::clamp(byId[id]["days"].toInt(), 0, longestWaitInDays),
                         QDate::fromString(byId[id]["due"].toString(), Qt::ISODate),
                         byId[id]["overlooked"].toBool()};
    return standings;
}

} // namespace

Standing Standing::after(bool wasUnaided, QDate today) const
{
    Standing next = *this;
    next.unaided += wasUnaided ? 1 : 0;
    next.wasOverlooked = wasOverlooked && !wasUnaided;
    const bool staysAsItIs = isLearned() ? wasUnaided && today < due : next.unaided < drillsToLearn;
    if (staysAsItIs)
        return next;
    next.days = wasUnaided ? std::clamp(2 * days, 1, longestWaitInDays) : 1;
    next.due = today.addDays(next.days);
    return next;
}

CourseRecord::CourseRecord(QString path)
    : m_path(std::move(path))
{
}

CourseRecord::~CourseRecord()
{
    // Whoever listens may be half destroyed by now.
    blockSignals(true);
    if (m_hasUnwritten)
        write();
}

void CourseRecord::reload()
{
    read();
    emit changed();
}

Standing CourseRecord::standingIn(const Lesson& lesson) const
{
    return m_standings.value(QString::fromUtf8(lesson.id()));
}

const Lesson* CourseRecord::mostOverdue(QDate today) const
{
    const Lesson* found = nullptr;
    for (const Lesson& lesson : lessons())
        if (const Standing standing = standingIn(lesson);
            lesson.hasDrill() && standing.isDue(today)
            && (found == nullptr || standing.due < standingIn(*found).due))
            found = &lesson;
    return found;
}

const Lesson* CourseRecord::firstUnlearned() const
{
    for (const Lesson& lesson : lessons())
        if (lesson.hasDrill() && !standingIn(lesson).isLearned())
            return &lesson;
    return nullptr;
}

void CourseRecord::addDrill(const Lesson& lesson, bool wasUnaided, QDate today)
{
    read();
    m_standings[QString::fromUtf8(lesson.id())] = standingIn(lesson).after(wasUnaided, today);
    write();
}

void CourseRecord::addOverlooked(const Lesson& lesson)
{
    read();
    m_standings[QString::fromUtf8(lesson.id())].wasOverlooked = true;
    write();
}

void CourseRecord::write()
{
    QDir().mkpath(QFileInfo(m_path).path());
    AtomicFile file(m_path);
    file.write(encodeStandings(m_standings).toStdString());
    m_hasUnwritten = !file.commit();
    if (m_hasUnwritten)
        emit failed(tr("Your record of the course could not be stored. %1").arg(file.cause()));
    emit changed();
}

void CourseRecord::read()
{
    QFile file(m_path);
    if (m_hasUnwritten || !file.exists())
        return;
    if (const auto stored = decodeStandings(
            file.open(QIODevice::ReadOnly) ? file.read(largestCourseRecord) : QByteArray())) {
        m_standings = *stored;
        return;
    }
    // It may be damaged, or the work of a later version. Either way it must not be overwritten.
    const QString aside =
        m_path + ".unreadable-" + QString::number(QDateTime::currentSecsSinceEpoch());
    file.rename(aside);
    emit failed(
        tr("Your record of the course could not be read. It was set aside as %1.").arg(aside));
}

} // namespace crosshatch::internal
