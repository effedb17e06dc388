#pragma once

#include "ui/model/files/collection_writer.h"
#include "ui/model/files/taken_file.h"
#include "ui/model/game/game_links.h"
#include "ui/model/jobs/job_queue.h"

namespace crosshatch::internal {

/// Writes a document, or a part of it, in the background and one file at a time. Editing may go on
/// meanwhile. Each request, made while not busy, is answered by finished().
class Saver : public QObject {
    Q_OBJECT

public:
    /// What to do if the path has something that the document has not read: another file, or
    /// another program's changes to its own.
    enum class IfTaken : std::uint8_t { Stop, Replace, Add };

    Saver(Document& document, GameLinks& games);
    ~Saver() override { cancel(); }

    /// Makes `path` the document's file. Its own file is only ever saved with nothing lost. Another
    /// gets the same text, or just the puzzles if its extension or the edits call for that. After
    /// adding to a file, the document is that whole file.
    void save(const QString& path, IfTaken ifTaken = IfTaken::Stop);
    using Exporting = std::function<WriteResult(const WriteRequest&)>;
    /// Runs `exporting`, unless `path` is the document's own file, or `ifTaken` stops it.
    void exportTo(const QString& path, const Exporting& exporting, IfTaken ifTaken = IfTaken::Stop);

    bool isBusy() const { return m_busy; }
    void cancel() { m_stop.request_stop(); }

signals:
    void busyChanged(bool busy);
    void progressed(int percent);
    void finished(const crosshatch::internal::WriteResult& result);

private:
    using Writing = std::function<WriteResult(const Collection&, const WriteRequest&)>;

    /// What a save has done, for the document to take in.
    struct Saved {
        WriteResult result;
        Collection written;
        std::vector<GameSnapshot::Placed> games;
    };

    static Saved write(const Writing& writing, const Collection& collection,
                       const WriteRequest& request);
    void start(WriteRequest request, const std::function<Saved(const WriteRequest&)>& work,
               const std::function<void(const Saved&)>& onWritten = {});
    void takeSaved(const Saved& saved, const QString& extensionOfText, int revision);

    Document& m_document;
    GameLinks& m_games;
    bool m_busy = false;
    /// Counts the collections that the document has held.
    int m_generation = 0;
    /// Apart from the queue's own, since a write that ends despite it must still be heard of.
    std::stop_source m_stop;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
