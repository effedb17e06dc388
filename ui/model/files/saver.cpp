#include "ui/model/files/saver.h"

#include "ui/model/files/text_writer.h"

#include <QFileInfo>

namespace crosshatch::internal {
namespace {

WriteResult refuseToWrite(const Collection&, const WriteRequest& request)
{
    return {.status = WriteResult::Status::WouldLose, .file = {request.path}};
}

WriteResult writeAfresh(Format format, const Collection& collection, const WriteRequest& request)
{
    return writePuzzles(collection, collection.allPuzzles(), format, request);
}

WriteResult writeWithoutText(Format format, const Collection& collection,
                             const WriteRequest& request)
{
    WriteResult result = writeAfresh(format, collection, request);
    result.lacksText = holdsOtherText(collection);
    return result;
}

WriteResult writeTextOrAfresh(Format format, const Collection& collection,
                              const WriteRequest& request)
{
    const WriteResult result = writeText(collection, request);
    return result.status == WriteResult::Status::WouldLose
               ? writeWithoutText(format, collection, request)
               : result;
}

} // namespace

Saver::Saver(Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::replaced, this, [this] { ++m_generation; });
}

void Saver::save(const QString& path, IfChanged ifChanged)
{
    const StoredFile& file = m_document.file();
    const std::optional<Format> named = formatNamedBy(path);
    const std::optional<Format> held = file.format ? file.formatOfText : formatNamedBy(file.path);
    WriteRequest request{QFileInfo(path).absoluteFilePath()};
    Writing writing = std::bind_front(writeWithoutText, named.value_or(Format::Sdm));
    if (m_document.file().isAt(path)) {
        if (ifChanged == IfChanged::Stop)
            request.expectedFingerprint = file.fingerprint;
        if (!file.wasReadWhole)
            writing = refuseToWrite;
        else if (file.format)
            writing = std::bind_front(writeAfresh, *file.format);
        else
            writing = writeText;
    } else if (!named || named == held) {
        request.needsGames = named == Format::Sdk || named == Format::Ss;
        writing = std::bind_front(writeTextOrAfresh, named.value_or(Format::Sdm));
    }

    start(request, writing,
          [this, held, revision = m_document.revision(),
           generation = m_generation](StoredFile written) {
              if (generation != m_generation)
                  return;
              written.formatOfText = held;
              m_document.setFile(written);
              if (revision == m_document.revision())
                  m_document.undoStack()->setClean();
              else
                  m_document.undoStack()->resetClean();
          });
}

void Saver::exportPuzzles(const QString& path, const Collection& collection, PuzzleIndices indices,
                          Format format)
{
    startExport(path, [chosen = std::make_shared<PuzzleIndices>(std::move(indices)), collection,
                       format](const Collection&, const WriteRequest& request) {
        return writePuzzles(collection, *chosen, format, request);
    });
}

void Saver::exportSolutions(const QString& path)
{
    startExport(path, writeSolutions);
}

void Saver::startExport(const QString& path, const Writing& writing)
{
    start({path}, m_document.file().isAt(path) ? refuseToWrite : writing);
}

void Saver::start(WriteRequest request, const Writing& writing,
                  const std::function<void(const StoredFile&)>& onWritten)
{
    assert(!m_busy);
    m_busy = true;
    m_stop = std::stop_source();
    request.stop = m_stop.get_token();
    m_jobs.start([=, this, collection = m_document.collection()](const Job& job) mutable {
        request.report = [&](int percent) { job.post([=, this] { emit progressed(percent); }); };
        const WriteResult result = writing(collection, request);
        job.post([=, this] {
            m_busy = false;
            if (onWritten && result.status == WriteResult::Status::Written)
                onWritten(result.file);
            emit finished(result);
        });
    });
}

} // namespace crosshatch::internal
