#include "ui/model/files/saver.h"

#include "ui/model/files/file_structure.h"
#include "ui/model/files/text_writer.h"

#include <QFileInfo>

namespace crosshatch::internal {
namespace {

bool takesGames(const StoredFile& file)
{
    return file.format ? infoOf(*file.format).games != GameSupport::None
                       : formatNamedBy(file.path) == Format::Sdk;
}

/// For a document without edits: what saving comes to, unless the file can take a stored game.
std::optional<WriteResult> resultWithoutWriting(const StoredFile& file,
                                                const Collection& collection,
                                                const GameSnapshot& games)
{
    WriteResult result{.status = WriteResult::Status::Unchanged, .file = file};
    for (int index = 0; index < collection.puzzleCount(); ++index)
        if (const ItemView puzzle = collection.puzzle(index); games.find(puzzle)) {
            if (takesGames(file))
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

WriteResult addAll(const Collection& collection, const WriteRequest& request)
{
    WriteResult result = addToFile(collection, collection.allPuzzles(), request);
    result.lacksText = holdsOtherText(collection);
    return result;
}

} // namespace

Saver::Saver(Document& document, GameLinks& games)
    : m_document(document)
    , m_games(games)
{
    connect(&document, &Document::replaced, this, [this] { ++m_generation; });
}

void Saver::save(const QString& path, IfTaken ifTaken)
{
    const StoredFile& file = m_document.file();
    const bool isOwnFile = file.isAt(path);
    const QString extensionOfText = file.format ? file.extensionOfText : extensionOf(file.path);
    WriteRequest request{
        .path = QFileInfo(path).absoluteFilePath(),
        .games = m_games.snapshot(isOwnFile ? GameLinks::Use::Save : GameLinks::Use::SaveAs)};
    Writing writing = std::bind_front(writeOtherFile, extensionOfText);
    if (isOwnFile) {
        if (ifTaken == IfTaken::Stop)
            request.expectedFingerprint = file.fingerprint;
        const bool isEdited =
            m_document.isModified() || !QFileInfo::exists(path) || ifTaken == IfTaken::Replace;
        writing = std::bind_front(writeOwnFile, file, isEdited);
    } else if (ifTaken == IfTaken::Add) {
        writing = addAll;
    } else if (const std::optional<Format> named = formatNamedBy(path)) {
        request.needsGames = infoOf(*named).games != GameSupport::None;
    }

    const auto work = [=, collection = m_document.collection()](const WriteRequest& asked) {
        const bool looksFirst = !isOwnFile && ifTaken == IfTaken::Stop;
        const std::optional<WriteResult> taken =
            looksFirst ? findTaken(asked, collection) : std::nullopt;
        return taken ? Saved{*taken} : write(writing, collection, asked);
    };
    start(request, work,
          [this, extensionOfText, revision = m_document.revision(),
           generation = m_generation](const Saved& saved) {
              if (generation == m_generation)
                  takeSaved(saved, extensionOfText, revision);
          });
}

void Saver::exportTo(const QString& path, const Exporting& exporting, IfTaken ifTaken)
{
    const auto work = [=, isOwnFile = m_document.comesFrom(path)](const WriteRequest& request) {
        if (isOwnFile)
            return Saved{refuseToWrite(request)};
        const auto taken = ifTaken == IfTaken::Stop ? findTaken(request) : std::nullopt;
        return Saved{taken ? *taken : exporting(request)};
    };
    start({.path = path, .games = m_games.snapshot(GameLinks::Use::Show)}, work);
}

Saver::Saved Saver::write(const Writing& writing, const Collection& collection,
                          const WriteRequest& request)
{
    Saved saved{writing(collection, request), collection};
    if (saved.result.status != WriteResult::Status::Written)
        return saved;
    const int first = saved.result.puzzlesThere;
    saved.written = saved.result.joined.value_or(collection);
    for (const GameSnapshot::Placed& each : request.games.placedIn(collection))
        saved.games.push_back(
            {first + each.index, saved.written.puzzle(first + each.index), each.game});
    return saved;
}

void Saver::start(WriteRequest request, const std::function<Saved(const WriteRequest&)>& work,
                  const std::function<void(const Saved&)>& onWritten)
{
    assert(!m_busy);
    m_busy = true;
    emit busyChanged(true);
    m_stop = std::stop_source();
    request.stop = m_stop.get_token();
    m_jobs.start([=, this](const Job& job) mutable {
        request.report = [&](int percent) { job.post([=, this] { emit progressed(percent); }); };
        job.post([this, onWritten, saved = work(request)] {
            m_busy = false;
            emit busyChanged(false);
            if (onWritten && saved.result.status == WriteResult::Status::Written)
                onWritten(saved);
            emit finished(saved.result);
        });
    });
}

void Saver::takeSaved(const Saved& saved, const QString& extensionOfText, int revision)
{
    const WriteResult& result = saved.result;
    const bool isUpToDate = revision == m_document.revision();
    // Titles and entries that no file has are still unsaved, and so are edits made meanwhile.
    const bool isAll = isUpToDate && !(result.lacksWork() && m_document.isModified());
    StoredFile file = result.file;
    file.extensionOfText = extensionOfText;
    if (result.joined && !isUpToDate)
        return;
    if (result.joined)
        m_document.replace(saved.written, file, result.puzzlesThere + m_document.currentIndex());
    m_document.markSaved(file, saved.written, isAll);
    m_games.noteSaved(file.path, saved.games, takesGames(file) && !result.gamesLeftOut.fromStore);
}

} // namespace crosshatch::internal
