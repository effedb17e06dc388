#include "ui/model/files/recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace crosshatch::internal {

std::shared_ptr<ClaimedJournal> ClaimedJournal::claim(const QString& path)
{
    auto journal = std::make_shared<ClaimedJournal>(path);
    return journal->m_lock.isLocked() ? journal : nullptr;
}

ClaimedJournal::ClaimedJournal(const QString& path)
    : m_path(path)
    , m_lock(path + ".lock")
{
    // A lock is stale when its process has ended, and never through age.
    m_lock.setStaleLockTime(0);
    m_lock.tryLock();
}

QString ClaimedJournal::setAside() const
{
    const QString kept = m_path + ".damaged";
    return QFile::rename(m_path, kept) ? kept : m_path;
}

struct Recovery::OwnJournal {
    QString path;
    std::shared_ptr<ClaimedJournal> claim;
    JournalWriter writer{path};

    QString append(const JournalState& state)
    {
        if (!claim) {
            QDir().mkpath(QFileInfo(path).path());
            claim = ClaimedJournal::claim(path);
        }
        return writer.append(state);
    }
};

QString Recovery::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/crosshatch/recovery";
}

Recovery::Recovery(Document& document, GameLinks& games, QString folder)
    : m_document(document)
    , m_games(games)
    , m_folder(std::move(folder))
{
    // Long enough to gather a burst of keys. It is not restarted, so steady typing cannot defer it.
    m_delay.setInterval(300);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::record);
    connect(&document, &Document::replaced, this, &Recovery::discard);
    connect(&document, &Document::extended, this, &Recovery::schedule);
    connect(&document, &Document::fileChanged, this, &Recovery::schedule);
    connect(document.undoStack(), &QUndoStack::indexChanged, this, &Recovery::schedule);
    connect(document.undoStack(), &QUndoStack::cleanChanged, this, &Recovery::schedule);
    connect(&games, &GameLinks::linksChanged, this, &Recovery::schedule);
}

Recovery::~Recovery()
{
    if (!m_hasUnsavedWork)
        discard();
    m_writing.wait();
}

JournalState Recovery::presentState() const
{
    JournalState state{m_document.collection(),
                       {m_document.file(), m_document.currentIndex(), m_document.isModified(),
                        QDateTime::currentDateTime()},
                       m_games.links()};
    for (const ItemId form : m_document.savedForms().edited())
        state.status.savedForms << form.serial();
    return state;
}

void Recovery::discard()
{
    m_delay.stop();
    m_hasUnsavedWork = m_isBehind = false;
    if (m_adopted)
        std::exchange(m_adopted, nullptr)->remove();
    if (m_journal)
        m_writing.start([journal = std::exchange(m_journal, nullptr)](const Job&) {
            QFile::remove(journal->path);
        });
}

std::vector<AbandonedWork> Recovery::findAbandoned() const
{
    std::vector<AbandonedWork> found;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.journal"}, QDir::Files, QDir::Time)) {
        const auto journal = ClaimedJournal::claim(file.filePath());
        if (!journal)
            continue;
        const JournalSummary summary = summariseJournal(file.filePath());
        if (file.size() == 0 || (summary.status && !summary.status->isModified))
            journal->remove();
        else if (!summary.isNewer)
            found.push_back({journal, summary.status});
    }
    return found;
}

void Recovery::restore(const AbandonedWork& work)
{
    m_reading.cancel();
    m_reading.start([this, work, revision = m_document.revision()](const Job& job) {
        const std::optional<JournalState> state = replayJournal(work.journal->path());
        job.post([=, this] {
            if (!state)
                emit foundDamaged(work.journal->setAside());
            else if (revision == m_document.revision() || !m_document.isModified())
                adopt(work, *state);
        });
    });
}

void Recovery::adopt(const AbandonedWork& work, const JournalState& state)
{
    m_games.setNextLinks(state.links);
    m_document.replace(state.collection, state.status.file, state.status.current,
                       state.savedForms());
    m_document.undoStack()->resetClean();
    m_adopted = work.journal;
    emit restored(work.status && work.status->time == state.status.time);
}

void Recovery::schedule()
{
    m_hasUnsavedWork = m_document.isModified();
    // A saved state is recorded too: after deleting the journal, the next key would have to write
    // the whole collection again.
    if ((m_hasUnsavedWork || m_journal) && !m_delay.isActive())
        m_delay.start();
}

void Recovery::record()
{
    m_isBehind = m_isRecording;
    if (m_isRecording || (!m_journal && !m_document.isModified()))
        return;
    if (!m_journal) {
        const QString name = QUuid::createUuid().toString(QUuid::Id128) + ".journal";
        m_journal.reset(new OwnJournal{QDir(m_folder).filePath(name)});
    }
    m_isRecording = true;
    m_writing.start(
        [this, state = presentState(), journal = m_journal, adopted = m_adopted](const Job& job) {
            const QString failure = journal->append(state);
            if (adopted && failure.isEmpty())
                adopted->remove();
            job.post([=, this] { finishRecording(failure); });
        });
}

void Recovery::finishRecording(const QString& failure)
{
    m_isRecording = false;
    const bool hadFailed = std::exchange(m_hasFailed, !failure.isEmpty());
    if (m_hasFailed && !hadFailed)
        emit recordingFailed(failure);
    if (m_isBehind)
        record();
    else if (!m_hasFailed)
        emit recorded();
}

} // namespace crosshatch::internal
