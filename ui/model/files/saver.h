#pragma once

#include "ui/model/document/document.h"
#include "ui/model/files/collection_writer.h"
#include "ui/model/jobs/job_queue.h"

namespace crosshatch::internal {

/// Writes a document, or a part of it, in the background and one file at a time. Editing may go on
/// meanwhile. Each request, made while not busy, is answered by finished().
class Saver : public QObject {
    Q_OBJECT

public:
    enum class IfChanged : std::uint8_t { Stop, Overwrite };

    explicit Saver(Document& document, QObject* parent = nullptr);
    ~Saver() override { cancel(); }

    /// Makes `path` the document's file. Its own file is only ever saved with nothing lost. Another
    /// gets the same text, or just the puzzles if its extension or the edits call for that.
    void save(const QString& path, StoredGames games = {}, IfChanged ifChanged = IfChanged::Stop);
    using Exporting = std::function<WriteResult(const WriteRequest&)>;
    /// Runs `exporting`, unless `path` is the document's own file.
    void exportTo(const QString& path, StoredGames games, const Exporting& exporting);

    bool isBusy() const { return m_busy; }
    void cancel() { m_stop.request_stop(); }

signals:
    void busyChanged(bool busy);
    void progressed(int percent);
    void finished(const crosshatch::internal::WriteResult& result);

private:
    using Writing = std::function<WriteResult(const Collection&, const WriteRequest&)>;

    void start(WriteRequest request, const Writing& writing,
               const std::function<void(const StoredFile&)>& onWritten = {});

    Document& m_document;
    bool m_busy = false;
    /// Counts the collections that the document has held.
    int m_generation = 0;
    /// Apart from the queue's own, since a write that ends despite it must still be heard of.
    std::stop_source m_stop;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
