#include "ui/model/files/loader.h"

#include "ui/picture/picture_kind.h"
#include "ui/picture/picture_reader.h"

#include <QBuffer>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace crosshatch::internal {
namespace {

ReadSummary readPasted(const QByteArray& bytes, const ReadRequest& request)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return readBlocks(buffer, request);
}

} // namespace

Loader::Loader(Document& document)
    : m_document(document)
{
    connect(&document, &Document::replaced, this, [this] {
        if (!m_replacing)
            cancel();
    });
}

void Loader::open(const QString& path)
{
    m_opening = {QFileInfo(path).absoluteFilePath(), m_document.revision()};
    start([path](const ReadRequest& request) { return readBlocks(path, request); }, true,
          std::bind_front(&Loader::takeOpenedBlock, this),
          std::bind_front(&Loader::finishOpening, this));
}

void Loader::append(const QString& path)
{
    start([path](const ReadRequest& request) { return readBlocks(path, request); }, false,
          [this](SharedBlock block, const TextStyle&) { m_gathered.push_back(std::move(block)); },
          [this, path](ReadSummary& summary) {
              return addGathered(summary, tr("append file"), path);
          });
}

void Loader::paste(const QByteArray& text, const QString& html)
{
    const auto source = [text, html](const ReadRequest& request) {
        // A browser's plain text leaves out the empty cells of a table, which its HTML still has.
        // The byte order mark overrules any encoding that the HTML declares.
        if (!html.isEmpty() && (text.isEmpty() || html.contains("<table", Qt::CaseInsensitive)))
            if (ReadSummary page = readPasted("\xef\xbb\xbf<html>" + html.toUtf8(), request);
                page.puzzles > 0 || text.isEmpty())
                return page;
        return readPasted(text, request);
    };
    const auto gather = [this](SharedBlock block, auto&&...) {
        m_gathered.push_back(std::move(block));
    };
    const auto place = [this](ReadSummary& summary) {
        if (summary.puzzles != 1 || m_gathered.empty() || !summary.failure.isEmpty())
            return addGathered(summary, tr("paste"));
        m_document.pastePuzzle(m_gathered.front(), tr("paste"));
        return true;
    };
    constexpr qsizetype shortTextBytes = 1 << 16;
    if (text.size() + html.size() > shortTextBytes || isPicture(text)) {
        start(source, false, gather, place);
    } else {
        cancel();
        end(source({.keepsText = false, .take = gather}), place);
    }
}

void Loader::addPicture(const QImage& picture, const std::optional<GridCorners>& corners)
{
    const auto source = [picture, corners](const ReadRequest& request) {
        return ReadSummary::of(corners ? readGridAt(picture, *corners)
                                       : readPicture(picture, request.stop));
    };
    start(source, false, {}, [this](ReadSummary& summary) { return addGathered(summary, {}); });
}

void Loader::cancel()
{
    m_jobs.cancel();
    m_gathered.clear();
    m_opening.restore = {};
    setBusy(false);
}

void Loader::start(const Source& source, bool keepsText, const BlockHandler& onBlock,
                   const EndHandler& onEnd)
{
    cancel();
    setBusy(true);
    m_jobs.start([=, this](const Job& job) {
        const auto take = [&](const SharedBlock& block, const TextStyle& style, int percent) {
            job.post([=, this] {
                onBlock(block, style);
                if (m_busy)
                    emit progressed(percent);
            });
        };
        const auto report = [&](int percent) { job.post([=, this] { emit progressed(percent); }); };
        const ReadSummary summary = source(
            {.keepsText = keepsText, .take = take, .report = report, .stop = job.stopToken()});
        job.post([=, this] { end(summary, onEnd); });
    });
}

void Loader::end(ReadSummary summary, const EndHandler& onEnd)
{
    const bool taken = onEnd(summary);
    cancel();
    emit finished(summary, taken);
}

void Loader::setBusy(bool busy)
{
    if (std::exchange(m_busy, busy) != busy)
        emit busyChanged(busy);
}

void Loader::takeOpenedBlock(SharedBlock block, const TextStyle& style)
{
    if (m_opening.isShown) {
        m_document.extend(std::move(block), style);
        return;
    }
    m_opening.style = style;
    m_gathered.push_back(std::move(block));
    if (!m_gathered.back()->clues.empty())
        showOpened();
}

bool Loader::finishOpening(ReadSummary& summary)
{
    if (summary.lacksMemory) {
        const bool restores = m_opening.isShown && !m_document.isModified();
        if (const QScopedValueRollback replacing(m_replacing, true); restores)
            m_opening.restore();
        return m_opening.isShown && !restores;
    }
    if (!summary.picture.grids.empty() && m_opening.isShown) {
        m_document.addPictured(summary.picture.grids, {});
        return true;
    }
    if (!summary.picture.grids.empty()) {
        if (!hasEditsSinceOpening()) {
            const QScopedValueRollback replacing(m_replacing, true);
            m_document.clear();
        }
        return addGathered(summary, {}, m_opening.path);
    }
    if (summary.failure.isEmpty() && summary.puzzles == 0) {
        Block placeholder = Block::of({Position()});
        placeholder.isPlaceholder = true;
        takeOpenedBlock(share(std::move(placeholder)), m_opening.style);
    }
    if (!summary.failure.isEmpty())
        return m_opening.isShown;
    if (m_opening.isShown)
        m_document.setFile({m_opening.path, summary.fingerprint});
    else
        summary.failure = tr("The open puzzles were edited in the meantime, so they were kept.");
    return m_opening.isShown;
}

/// Nobody has agreed to lose these.
bool Loader::hasEditsSinceOpening() const
{
    return m_document.revision() != m_opening.startRevision && m_document.isModified();
}

void Loader::showOpened()
{
    if (hasEditsSinceOpening()) {
        m_gathered.clear();
        return;
    }
    Collection collection;
    collection.setStyle(m_opening.style);
    for (SharedBlock& block : std::exchange(m_gathered, {}))
        collection.append(std::move(block));
    m_opening.isShown = true;
    m_opening.restore = [this, before = m_document.collection(), file = m_document.file(),
                         current = m_document.currentIndex(),
                         wasModified = m_document.isModified()] {
        m_document.replace(before, file, current);
        if (wasModified)
            m_document.undoStack()->resetClean();
    };
    const QScopedValueRollback replacing(m_replacing, true);
    m_document.replace(std::move(collection), {.path = m_opening.path, .wasReadWhole = false});
}

bool Loader::addGathered(ReadSummary& summary, const QString& undoText, const QString& path)
{
    if (summary.puzzles > maxPuzzles - m_document.collection().puzzleCount())
        summary.failure = tooManyPuzzles();
    if (summary.puzzles == 0 || !summary.failure.isEmpty())
        return false;
    m_document.addBlocks(m_gathered, undoText);
    if (!summary.picture.grids.empty())
        m_document.addPictured(summary.picture.grids, path);
    return true;
}

} // namespace crosshatch::internal
