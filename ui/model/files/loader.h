#pragma once

#include "ui/model/document/document.h"
#include "ui/model/files/block_reader.h"
#include "ui/model/jobs/job_queue.h"

namespace crosshatch::internal {

/// Brings files and pasted text into a document, in the background. Starting again, or replacing
/// the document, abandons what was under way.
class Loader : public QObject {
    Q_OBJECT

public:
    explicit Loader(Document& document);

    /// Replaces the document as soon as there is a puzzle to show, and not if there is none.
    void open(const QString& path);
    /// Adds a file's puzzles as one edit.
    void append(const QString& path);
    /// Adds the text's puzzles, or fills an empty grid with a single one. A short text is done
    /// on return. If the same content as `html` has a table with puzzles, that is read instead.
    void paste(const QByteArray& text, const QString& html = {});
    /// The grids of a picture are added, as are those of a picture that is appended or pasted as
    /// bytes. A picture that is opened becomes a document without a file.
    void addPicture(const QImage& picture, const std::optional<GridCorners>& corners = {});

    bool isBusy() const { return m_busy; }
    /// What has been opened so far stays, as a part of its file.
    void cancel();

signals:
    void busyChanged(bool busy);
    void progressed(int percent);
    /// `taken` says whether the document got anything, which it may have despite a failure.
    void finished(const crosshatch::internal::ReadSummary& summary, bool taken);

private:
    using Source = std::function<ReadSummary(const ReadRequest&)>;
    using BlockHandler = std::function<void(SharedBlock, const TextStyle&)>;
    /// Returns whether the document got anything.
    using EndHandler = std::function<bool(ReadSummary&)>;

    void start(const Source& source, bool keepsText, const BlockHandler& onBlock,
               const EndHandler& onEnd);
    void end(ReadSummary summary, const EndHandler& onEnd);
    void setBusy(bool busy);

    void takeOpenedBlock(SharedBlock block, const TextStyle& style);
    bool finishOpening(ReadSummary& summary);
    void showOpened();
    bool addGathered(ReadSummary& summary, const QString& undoText, const QString& path = {});
    bool hasEditsSinceOpening() const;

    Document& m_document;
    bool m_busy = false;
    /// Blocks that the document has not got yet.
    std::vector<SharedBlock> m_gathered;

    struct Opening {
        QString path;
        int startRevision = 0;
        TextStyle style;
        bool isShown = false;
        /// Puts back what the file has replaced on the screen.
        std::function<void()> restore;
    } m_opening;
    bool m_replacing = false;

    JobQueue m_jobs;
};

} // namespace crosshatch::internal
