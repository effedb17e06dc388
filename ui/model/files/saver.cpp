#include "ui/model/files/saver.h"

#include "ui/model/files/file_structure.h"
#include "ui/model/files/text_writer.h"
#include "ui/picture/picture_kind.h"

#include <QFile>
#include <QFileInfo>

namespace crosshatch::internal {
namespace {

/// For a document without edits: what saving comes to, unless the file can take a stored game.
std::optional<WriteResult>
resultWithoutWriting(const StoredFile& file, const Collection& collection, const StoredGames& games)
{
    const bool takesGames = file.format ? infoOf(*file.format).games != GameSupport::None
                                        : formatNamedBy(file.path) == Format::Sdk;
    WriteResult result{.status = WriteResult::Status::Unchanged, .file = file};
    for (int index = 0; index < collection.puzzleCount(); ++index)
        if (const ItemView puzzle = collection.puzzle(index); games.has(puzzle)) {
            if (takesGames)
                return std::nullopt;
            games.leaveOut(puzzle, result.gamesLeftOut);
        }
    return result;
}

WriteResult writeOwnFile(const StoredFile& file, bool isEdited, const Collection& collection,
                         const WriteRequest& request)
{
    if (!isEdited)
        if (const auto result = resultWithoutWriting(file, collection, request.games))
            return *result;
    if (!file.wasReadWhole)
        return refuseToWrite(request);
    return file.format ? writePuzzles(collection, collection.allPuzzles(), *file.format, request)
                       : writeText(collection, request);
}

bool holdsPicture(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && isPicture(file.read(pictureHeadBytes));
}

WriteResult writeOtherFile(const QString& extensionOfText, const Collection& collection,
                           const WriteRequest& request)
{
    if (holdsPicture(request.path))
        return refuseToWrite(request);
    const std::optional<Format> named = formatNamedBy(request.path);
    if (!named || extensionOf(request.path) == extensionOfText)
        if (WriteResult result = writeText(collection, request);
            result.status != WriteResult::Status::WouldLose)
            return result;
    // Plain lines are no JSON and no archive, whatever they are called.
    if (namesReadOnlyKind(request.path) && hasEmbeddedPuzzles(collection))
        return refuseToWrite(request);
    WriteResult result = writePuzzles(collection, collection.allPuzzles(),
                                      named.value_or(Format::TitledList), request);
    result.lacksText = holdsOtherText(collection);
    return result;
}

} // namespace

Saver::Saver(Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::replaced, this, [this] { ++m_generation; });
}

void Saver::save(const QString& path, StoredGames games, IfChanged ifChanged)
{
    const StoredFile& file = m_document.file();
    const QString extensionOfText = file.format ? file.extensionOfText : extensionOf(file.path);
    WriteRequest request{.path = QFileInfo(path).absoluteFilePath(), .games = std::move(games)};
    Writing writing = std::bind_front(writeOtherFile, extensionOfText);
    if (file.isAt(path)) {
        if (ifChanged == IfChanged::Stop)
            request.expectedFingerprint = file.fingerprint;
        const bool isEdited = m_document.isModified() || !QFileInfo::exists(path)
                              || ifChanged == IfChanged::Overwrite;
        writing = std::bind_front(writeOwnFile, file, isEdited);
    } else if (const std::optional<Format> named = formatNamedBy(path)) {
        request.needsGames = infoOf(*named).games != GameSupport::None;
    }

    start(request, writing,
          [this, extensionOfText, revision = m_document.revision(),
           generation = m_generation](StoredFile written) {
              if (generation != m_generation)
                  return;
              written.extensionOfText = extensionOfText;
              m_document.setFile(written);
              if (revision == m_document.revision())
                  m_document.undoStack()->setClean();
              else
                  m_document.undoStack()->resetClean();
          });
}

void Saver::exportTo(const QString& path, StoredGames games, const Exporting& exporting)
{
    const bool isOwnFile = m_document.comesFrom(path);
    start({.path = path, .games = std::move(games)},
          [isOwnFile, exporting](const Collection& /*present*/, const WriteRequest& request) {
              return isOwnFile ? refuseToWrite(request) : exporting(request);
          });
}

void Saver::start(WriteRequest request, const Writing& writing,
                  const std::function<void(const StoredFile&)>& onWritten)
{
    assert(!m_busy);
    m_busy = true;
    emit busyChanged(true);
    m_stop = std::stop_source();
    request.stop = m_stop.get_token();
    m_jobs.start([=, this, collection = m_document.collection()](const Job& job) mutable {
        request.report = [&](int percent) { job.post([=, this] { emit progressed(percent); }); };
        const WriteResult result = writing(collection, request);
        job.post([=, this] {
            m_busy = false;
            emit busyChanged(false);
            if (onWritten && result.status == WriteResult::Status::Written)
                onWritten(result.file);
            emit finished(result);
        });
    });
}

} // namespace crosshatch::internal
