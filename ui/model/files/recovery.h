#pragma once

#include "ui/model/files/journal.h"
#include "ui/model/game/game_links.h"
#include "ui/model/jobs/job_queue.h"

#include <QLockFile>
#include <QTimer>

namespace crosshatch::internal {

/// A journal, and the lock by which other running copies know to leave it alone.
class ClaimedJournal {
public:
    /// Null if a running copy has it.
    static std::shared_ptr<ClaimedJournal> claim(const QString& path);

    explicit ClaimedJournal(const QString& path);

    const QString& path() const { return m_path; }
    void remove() const { QFile::remove(m_path); }
    /// Renames it, so that it is neither offered again nor destroyed. Returns the new path.
    QString setAside() const;

private:
    QString m_path;
    QLockFile m_lock;
};

/// Unsaved work that an ended process has left. No other copy offers it while this value lives.
struct AbandonedWork {
    std::shared_ptr<ClaimedJournal> journal;
    /// Nothing if the journal is damaged.
    std::optional<DocumentStatus> status;
};

/// Keeps a document's unsaved work in a journal, and brings back what others have left in theirs.
class Recovery : public QObject {
    Q_OBJECT

public:
    static QString defaultFolder();

    Recovery(Document& document, GameLinks& games, QString folder = defaultFolder());
    /// The journal stays if it has unsaved work that was not discarded.
    ~Recovery() override;

    /// What the journal will hold once it has caught up.
    JournalState presentState() const;
    /// Deletes the journal: the user has agreed to lose what is in it.
    void discard();

    /// Newest first. Journals with nothing unsaved in them are deleted on the way.
    std::vector<AbandonedWork> findAbandoned() const;
    /// Reads in the background, then replaces the document unless it was edited meanwhile. The old
    /// journal is deleted once this one has the work.
    void restore(const AbandonedWork& work);

signals:
    /// The journal has caught up with the document.
    void recorded();
    /// Once, until it works again.
    void recordingFailed(const QString& cause);
    /// `isComplete` is false if damage cost the latest changes.
    void restored(bool isComplete);
    void foundDamaged(const QString& keptPath);

private:
    struct OwnJournal;

    void schedule();
    void record();
    void finishRecording(const QString& failure);
    void adopt(const AbandonedWork& work, const JournalState& state);

    Document& m_document;
    GameLinks& m_games;
    QString m_folder;
    /// Only jobs touch what it points to.
    std::shared_ptr<OwnJournal> m_journal;
    std::shared_ptr<ClaimedJournal> m_adopted;
    bool m_hasUnsavedWork = false;
    bool m_isRecording = false;
    bool m_isBehind = false;
    bool m_hasFailed = false;
    QTimer m_delay;
    JobQueue m_writing;
    JobQueue m_reading;
};

} // namespace crosshatch::internal
