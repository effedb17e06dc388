#include "ui/model/attempt/progress_store.h"

#include "ui/io/atomic_file.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace crosshatch::internal {
namespace {

constexpr int progressVersion = 1;
constexpr qint64 largestProgressFile = 1 << 16;

QString progressFileName(const Grid& clues)
{
    return QString::fromStdString(clues.toSdm()) + ".json";
}

QByteArray encodeProgress(const Position& position)
{
    QJsonArray notes;
    for (Cell cell : CellSet::all()) {
        QString digits;
        for (Digit digit : position.notes[cell])
            digits += QString::number(digit.value());
        notes << digits;
    }
    return QJsonDocument({{"version", progressVersion},
                          {"entries", QString::fromStdString(position.entries.toSdm())},
                          {"notes", notes}})
        .toJson(QJsonDocument::Compact);
}

std::optional<Position> decodeProgress(const QByteArray& bytes, const Grid& clues)
{
    const QJsonObject stored = QJsonDocument::fromJson(bytes).object();
    const std::optional<Grid> entries = Grid::fromSdm(stored["entries"].toString().toStdString());
    const QJsonArray notes = stored["notes"].toArray();
    if (stored["version"] != progressVersion || !entries || notes.size() != Cell::count
        || entries->filledCells().intersects(clues.filledCells()))
        return std::nullopt;

    Position position{clues, *entries};
    for (Cell cell : CellSet::all())
        for (QChar digit : notes[cell.index()].toString()) {
            if (digit < u'1' || digit > u'9')
                return std::nullopt;
            position.notes[cell].insert(Digit::fromValue(digit.digitValue()));
        }
    return position;
}

} // namespace

Progress progressOf(const Position& position)
{
    if (position == Position{.clues = position.clues})
        return Progress::None;
    Grid digits = position.clues;
    for (Cell cell : position.entries.filledCells())
        digits.set(cell, position.entries[cell]);
    const bool isSolved = digits.filledCells() == CellSet::all() && digits.clashes().empty();
    return isSolved ? Progress::Finished : Progress::Started;
}

QString ProgressStore::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/crosshatch/progress";
}

ProgressStore::ProgressStore(const QString& folder)
    : m_folder(folder)
{
    m_writer.setMaxThreadCount(1);
    for (const QString& name : m_folder.entryList(QDir::Files, QDir::Unsorted))
        m_known.insert(name, std::nullopt);
}

std::optional<Position> ProgressStore::find(const Grid& clues)
{
    if (const auto kept = m_unwritten.constFind(progressFileName(clues));
        kept != m_unwritten.cend())
        return *kept;
    QFile file(pathOf(clues));
    if (!file.exists())
        return std::nullopt;
    std::optional<Position> position;
    if (file.open(QIODevice::ReadOnly))
        position = decodeProgress(file.read(largestProgressFile), clues);
    if (!position)
        setAside(file.fileName());
    return position;
}

Progress ProgressStore::progress(const Grid& clues)
{
    const auto known = m_known.find(progressFileName(clues));
    if (known == m_known.end())
        return Progress::None;
    if (!*known)
        *known = progressOf(find(clues).value_or(Position()));
    return **known;
}

void ProgressStore::keep(const Position& position)
{
    const QString name = progressFileName(position.clues);
    m_known[name] = progressOf(position);
    m_unwritten[name] = position;
    m_writer.start([this, position, name, folder = m_folder.path(), path = pathOf(position.clues)] {
        QDir().mkpath(folder);
        const QByteArray bytes = encodeProgress(position);
        AtomicFile file(path);
        file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        const QString cause = file.commit() ? QString() : file.cause();
        QMetaObject::invokeMethod(this, [this, position, name, cause] {
            if (!cause.isEmpty())
                emit failed(tr("Your progress could not be stored. %1").arg(cause));
            else if (m_unwritten.value(name) == position)
                m_unwritten.remove(name);
        });
    });
    emit changed();
}

QString ProgressStore::pathOf(const Grid& clues) const
{
    return m_folder.filePath(progressFileName(clues));
}

/// It may be damaged, or the work of a later version. Either way it must not be overwritten.
void ProgressStore::setAside(const QString& path)
{
    QFile::rename(path,
                  path + ".unreadable-" + QString::number(QDateTime::currentSecsSinceEpoch()));
    emit failed(
        tr("The stored progress of a puzzle could not be read. The file was set aside in %1.")
            .arg(m_folder.path()));
}

} // namespace crosshatch::internal
