#include "ui/model/game/progress_store.h"

#include "ui/io/atomic_file.h"
#include "ui/model/game/progress_file.h"

#include <QLockFile>
#include <QStandardPaths>

namespace crosshatch::internal {
namespace {

constexpr qint64 largestProgressFile = 1 << 20;

std::optional<StoredGame> readProgress(const QString& path, const GameId& id)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    std::optional<StoredGame> game = decodeProgress(file.read(largestProgressFile), id);
    if (game)
        game->lastMove = file.fileTime(QFile::FileModificationTime);
    return game;
}

/// A puzzle in no file can be reached only by its games. So its first game counts even with no
/// move, until another is played.
bool isUnfinished(const StoredGame& game, bool isLatest)
{
    const Progress progress = progressOf(game.state);
    const bool awaitsMove =
        progress == Progress::None && isLatest && game.id.key.isEmpty() && game.home.path.isEmpty();
    return (progress == Progress::Started || awaitsMove) && !game.home.wasCorrected;
}

} // namespace

void ProgressStore::Update::applyTo(StoredGame& game) const
{
    move.applyTo(game.state);
    game.home = home.value_or(game.home);
    game.home.wasCorrected = game.home.wasCorrected && move.before.position == move.after.position;
    game.lastMove = time.value_or(game.lastMove);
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
    refresh();
}

void ProgressStore::refresh(const std::optional<GameId>& inPlay)
{
    for (const QFileInfo& file : m_folder.entryInfoList({"*.json"}, QDir::Files, QDir::Unsorted))
        if (const std::optional<GameId> id = gameNamedBy(file.fileName())) {
            Entry& entry = m_entries.try_emplace(file.fileName(), Entry{*id}).first->second;
            const QDateTime time = file.lastModified().toUTC();
            if (!entry.unwritten.empty() || std::exchange(entry.lastMove, time) != time
                || id == inPlay)
                entry.game.reset();
        }
    emit changed();
}

std::optional<StoredGame> ProgressStore::find(const GameId& id)
{
    const auto found = m_entries.find(progressFileName(id));
    return found == m_entries.end() ? std::nullopt : gameIn(found->second);
}

std::vector<StoredGame> ProgressStore::gamesOf(const Grid& clues)
{
    const auto first = m_entries.lower_bound(QString::fromStdString(clues.toSdm()));
    const auto end = std::find_if(first, m_entries.end(),
                                  [&](const auto& each) { return each.second.id.clues != clues; });
    return latestOf(first, end, m_entries.size(), false);
}

std::vector<StoredGame> ProgressStore::allGames()
{
    return latestOf(m_entries.begin(), m_entries.end(), m_entries.size(), false);
}

std::vector<StoredGame> ProgressStore::unfinishedGames(std::size_t most)
{
    return latestOf(m_entries.begin(), m_entries.end(), most, true);
}

void ProgressStore::record(const GameId& id, const Move& move, const std::optional<GameHome>& home)
{
    // Two moves within a millisecond must keep their order too.
    m_latestMove = std::max(QDateTime::currentDateTimeUtc(), m_latestMove.addMSecs(1));
    update(id, {move, home, m_latestMove});
}

void ProgressStore::setHome(const GameId& id, const GameHome& home)
{
    if (const std::optional<StoredGame> game = find(id); game && game->home != home)
        update(id, {{game->state, game->state}, home});
}

QString ProgressStore::write(const QString& path, const GameId& id, const QList<Update>& updates)
{
    QDir().mkpath(QFileInfo(path).path());
    // Another window must not write between this reading and this writing. If the lock cannot be
    // had, a move at risk is still better than a move dropped.
    constexpr int patienceMilliseconds = 2000;
    QLockFile lock(path + ".lock");
    lock.tryLock(patienceMilliseconds);

    StoredGame game = readProgress(path, id).value_or(StoredGame{id, updates.front().move.before});
    for (const Update& update : updates)
        update.applyTo(game);
    const QByteArray bytes = encodeProgress(game);
    AtomicFile file(path);
    file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    file.setTime(game.lastMove);
    return file.commit() ? QString() : file.cause();
}

const std::optional<StoredGame>& ProgressStore::gameIn(Entry& entry)
{
    if (entry.game)
        return entry.game;
    const QString path = m_folder.filePath(progressFileName(entry.id));
    // Asked first, because the writer may make the file at any moment.
    const bool exists = QFileInfo::exists(path);
    entry.game = readProgress(path, entry.id);
    if (exists && !entry.game)
        setAside(path);
    for (const Update& update : entry.unwritten) {
        entry.game = entry.game.value_or(StoredGame{entry.id, update.move.before});
        update.applyTo(*entry.game);
    }
    return entry.game;
}

/// Reads no more files than it takes to find `most`.
std::vector<StoredGame> ProgressStore::latestOf(Entries::iterator first, Entries::iterator end,
                                                std::size_t most, bool onlyUnfinished)
{
    std::vector<Entry*> entries;
    for (; first != end; ++first)
        entries.push_back(&first->second);
    std::ranges::stable_sort(entries, std::greater(), &Entry::lastMove);
    std::vector<StoredGame> games;
    for (auto next = entries.begin(); next != entries.end() && games.size() < most; ++next)
        if (const auto& game = gameIn(**next);
            game && (!onlyUnfinished || isUnfinished(*game, next == entries.begin())))
            games.push_back(*game);
    return games;
}

void ProgressStore::update(const GameId& id, const Update& update)
{
    const QString name = progressFileName(id);
    Entry& entry = m_entries.try_emplace(name, Entry{id}).first->second;
    entry.unwritten.push_back(update);
    entry.lastMove = update.time.value_or(entry.lastMove);
    // Reading it again brings in another window's moves, and sets a damaged file aside in time.
    entry.game.reset();
    gameIn(entry);
    // Earlier updates go along, in case their own writing fails. So an earlier write that has not
    // begun is cancelled.
    std::exchange(entry.writing, {}).request_stop();
    m_writer.start([this, &entry, id, path = m_folder.filePath(name), updates = entry.unwritten,
                    count = entry.writtenCount + entry.unwritten.size(),
                    stop = entry.writing.get_token()] {
        if (stop.stop_requested())
            return;
        QMetaObject::invokeMethod(this, [this, &entry, count, cause = write(path, id, updates)] {
            if (cause.isEmpty())
                entry.unwritten.remove(0, count - std::exchange(entry.writtenCount, count));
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
