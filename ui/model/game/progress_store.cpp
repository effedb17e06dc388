#include "ui/model/game/progress_store.h"

#include "ui/io/atomic_file.h"
#include "ui/model/game/progress_file.h"

#include <QLockFile>
#include <QStandardPaths>

namespace crosshatch::internal {
namespace {

constexpr qint64 largestProgressFile = 1 << 16;

QString progressFileName(const Grid& clues)
{
    return QString::fromStdString(clues.toSdm()) + ".json";
}

std::optional<GameState> readProgress(const QString& path, const Grid& clues)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? decodeProgress(file.read(largestProgressFile), clues)
                                          : std::nullopt;
}

/// Returns the cause of a failure, or nothing.
QString writeMoves(const QString& path, const std::vector<Move>& moves)
{
    QDir().mkpath(QFileInfo(path).path());
    // Another window must not write between this reading and this writing. If the lock cannot be
    // had, a move at risk is still better than a move dropped.
    constexpr int patienceMilliseconds = 2000;
    QLockFile lock(path + ".lock");
    lock.tryLock(patienceMilliseconds);

    const GameState& start = moves.front().before;
    GameState game = readProgress(path, start.position.clues).value_or(start);
    for (const Move& move : moves)
        move.applyTo(game);
    const QByteArray bytes = encodeProgress(game);
    AtomicFile file(path);
    file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    return file.commit() ? QString() : file.cause();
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

Progress progressOf(const GameState& game)
{
    return std::max(progressOf(game.position),
                    game.colours == Colouring() ? Progress::None : Progress::Started);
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

std::optional<GameState> ProgressStore::find(const Grid& clues)
{
    const QString name = progressFileName(clues);
    std::optional<GameState> game = readProgress(m_folder.filePath(name), clues);
    // It is read again because the writer may have made it a moment ago.
    if (!game && m_folder.exists(name) && !(game = readProgress(m_folder.filePath(name), clues)))
        setAside(m_folder.filePath(name));
    for (const Unwritten& unwritten : m_unwritten.value(name)) {
        game = game.value_or(unwritten.move.before);
        unwritten.move.applyTo(*game);
    }
    return game;
}

Progress ProgressStore::progress(const Grid& clues)
{
    const auto known = m_known.find(progressFileName(clues));
    if (known == m_known.end())
        return Progress::None;
    if (!*known)
        *known = progressOf(find(clues).value_or(GameState()));
    return **known;
}

std::vector<Position> ProgressStore::games()
{
    QStringList names = m_folder.entryList({"*.json"}, QDir::Files, QDir::Unsorted);
    names << m_unwritten.keys();
    names.removeDuplicates();
    std::vector<Position> games;
    for (const QString& name : std::as_const(names))
        if (const auto clues = Grid::fromSdm(name.left(Cell::count).toStdString()))
            if (const std::optional<GameState> game = find(*clues))
                games.push_back(game->position);
    return games;
}

std::vector<ProgressStore::UnfinishedGame> ProgressStore::unfinishedGames(std::size_t most)
{
    std::vector<UnfinishedGame> games;
    for (const QFileInfo& file : m_folder.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const std::optional<Grid> clues = Grid::fromSdm(file.completeBaseName().toStdString());
        const std::optional<GameState> game = clues ? find(*clues) : std::nullopt;
        if (game && progressOf(*game) == Progress::Started)
            games.push_back({game->position, file.lastModified()});
        if (games.size() == most)
            break;
    }
    return games;
}

void ProgressStore::record(const Move& move)
{
    const Grid& clues = move.before.position.clues;
    const QString name = progressFileName(clues);
    const int number = ++m_moveCount;
    m_unwritten[name].push_back({number, move});
    m_known[name] = progressOf(*find(clues));
    // Earlier moves go along, in case their own writing fails.
    std::vector<Move> moves;
    for (const Unwritten& unwritten : m_unwritten[name])
        moves.push_back(unwritten.move);
    m_writer.start([this, name, number, moves, path = m_folder.filePath(name)] {
        QMetaObject::invokeMethod(this, [this, name, number, cause = writeMoves(path, moves)] {
            if (cause.isEmpty())
                std::erase_if(m_unwritten[name],
                              [number](const Unwritten& one) { return one.number <= number; });
            else
                emit failed(tr("Your progress could not be stored. %1").arg(cause));
        });
    });
    emit changed();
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
