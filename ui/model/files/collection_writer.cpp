#include "ui/model/files/collection_writer.h"

#include "core/exact/batch.h"
#include "ui/io/atomic_file.h"
#include "ui/io/puzzle_reader.h"
#include "ui/model/collection/piece_text.h"
#include "ui/model/files/fingerprint.h"

#include <QFile>
#include <QFileInfo>
#include <QtConcurrentRun>

#include <algorithm>
#include <deque>

namespace crosshatch::internal {
namespace {

constexpr std::size_t writtenChunkBytes = 1 << 18;

/// A file that has gone has nothing to lose, and one that cannot be read may have.
bool differsOnDisk(const QString& path, std::uint64_t expected)
{
    if (!QFileInfo(path).isFile())
        return false;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return true;
    Fingerprint fingerprint;
    for (QByteArray chunk; !(chunk = file.read(writtenChunkBytes)).isEmpty();)
        fingerprint.add({chunk.constData(), static_cast<std::size_t>(chunk.size())});
    return fingerprint.value() != expected;
}

/// An atomic file that is written in large chunks, with progress and a fingerprint.
class ChunkedOutput {
public:
    explicit ChunkedOutput(const WriteRequest& request, PuzzleReader* reader = nullptr)
        : m_request(request)
        , m_reader(reader)
        , m_file(request.path)
    {
    }

    void add(std::string_view bytes)
    {
        m_chunk += bytes;
        if (m_chunk.size() >= writtenChunkBytes)
            flush();
    }

    void flush()
    {
        m_fingerprint.add(m_chunk);
        m_file.write(m_chunk);
        if (m_reader)
            m_reader->feed(m_chunk);
        m_chunk.clear();
    }

    /// Whether to go on, with `done` parts of `total` added.
    bool continuesAt(qint64 done, qint64 total)
    {
        if (done >= total || m_file.hasFailed() || m_request.stop.stop_requested())
            return false;
        if (const auto percent = static_cast<int>(100 * done / total); percent != m_percent)
            m_request.report(m_percent = percent);
        return true;
    }

    WriteResult finish(std::optional<Format> format, bool isFaithful = true)
    {
        flush();
        const WriteResult::Status status = install(isFaithful);
        return {status,
                m_file.hasFailed() ? m_file.cause() : QString(),
                {m_request.path, m_fingerprint.value(), format}};
    }

private:
    WriteResult::Status install(bool isFaithful)
    {
        using enum WriteResult::Status;
        if (m_file.hasFailed())
            return Failed;
        if (m_request.stop.stop_requested())
            return Cancelled;
        if (!isFaithful)
            return WouldLose;
        // Last of all, to leave another program the least time to slip a change in.
        if (const auto expected = m_request.expectedFingerprint;
            expected && differsOnDisk(m_request.path, *expected))
            return ChangedOnDisk;
        return m_file.commit() ? Written : Failed;
    }

    const WriteRequest& m_request;
    PuzzleReader* m_reader;
    AtomicFile m_file;
    std::string m_chunk;
    Fingerprint m_fingerprint;
    int m_percent = 0;
};

/// Compares the puzzles that a reader finds with a collection's.
class ReadBackCheck final : public RecordSink {
public:
    explicit ReadBackCheck(const Collection& collection)
        : m_collection(collection)
    {
        skipStandIns();
    }

    void add(const Record& record) override
    {
        const Position* position = record.position();
        if (position == nullptr)
            return;
        if (*position == Position{position->clues})
            compareClues(PackedGrid::of(position->clues));
        else if (const std::optional<PieceView> puzzle = takeNext())
            m_agrees = m_agrees && puzzle->position() == *position;
    }

    void addRun(const SdmRun& run) override
    {
        for (std::size_t index = 0; index < run.size(); ++index)
            compareClues(PackedGrid::ofSdm(run.cells(index)));
    }

    bool foundAll() const { return m_agrees && m_next == m_collection.puzzleCount(); }
    bool missedProgress() const { return m_missedProgress; }

private:
    /// A record of clues alone may leave a puzzle's progress out, but does not misstate it.
    void compareClues(const PackedGrid& found)
    {
        if (const std::optional<PieceView> puzzle = takeNext()) {
            m_agrees = m_agrees && puzzle->clues() == found;
            m_missedProgress = m_missedProgress || puzzle->hasProgress();
        }
    }

    std::optional<PieceView> takeNext()
    {
        if (m_next == m_collection.puzzleCount()) {
            m_agrees = false;
            return std::nullopt;
        }
        const PieceView puzzle = m_collection.puzzle(m_next++);
        skipStandIns();
        return puzzle;
    }

    void skipStandIns()
    {
        while (m_next < m_collection.puzzleCount() && m_collection.puzzle(m_next).isStandIn())
            ++m_next;
    }

    const Collection& m_collection;
    int m_next = 0;
    bool m_agrees = true;
    bool m_missedProgress = false;
};

/// The first puzzle that came with text, even if it has since been edited or removed.
std::optional<PieceView> firstPuzzleRead(const Collection& collection)
{
    for (const Collection::StoredBlock& stored : collection.blocks())
        for (std::size_t index = 0; index < stored.block->pieces.size(); ++index)
            if (const PieceView piece(*stored.block, index);
                stored.block->pieces[index].kind == PieceKind::Puzzle && !piece.text().empty())
                return piece;
    return std::nullopt;
}

/// A puzzle that was never in the file, set out like the file's others.
std::string newPuzzleText(const PieceView& puzzle, Format format, const TextStyle& style)
{
    const std::string text = PuzzleWriter(format).next({puzzle.clues().unpacked()});
    return encode(format == Format::Sdm ? text : '\n' + text, style);
}

} // namespace

std::optional<Format> formatNamedBy(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "sdm")
        return Format::Sdm;
    if (suffix == "sdk")
        return Format::Sdk;
    if (suffix == "ss")
        return Format::Ss;
    return std::nullopt;
}

std::optional<Format> formatOfText(const Collection& collection)
{
    const std::optional<PieceView> puzzle = firstPuzzleRead(collection);
    if (!puzzle)
        return collection.problemCount() > 0 ? std::optional(Format::Sdm) : std::nullopt;
    const QString text = readableText(*puzzle, collection.style(), maxLineBytes);
    if (text.contains(u'\n'))
        return text.contains(u'|') ? Format::Ss : Format::Sdk;
    const bool isForeign =
        text.trimmed().startsWith(u'<') || carriesSolution(*puzzle, collection.style());
    return isForeign ? std::nullopt : std::optional(Format::Sdm);
}

bool holdsOtherText(const Collection& collection)
{
    return std::ranges::any_of(collection.order(), [&](PieceId id) {
        const PieceView piece = collection.piece(id);
        if (id.kind() == PieceKind::Puzzle)
            return carriesRemark(piece, collection.style());
        return id.kind() == PieceKind::Problem
               || std::ranges::any_of(readableText(piece, collection.style(), maxLineBytes),
                                      [](QChar each) { return each.isLetterOrNumber(); });
    });
}

WriteResult writeText(const Collection& collection, const WriteRequest& request)
{
    const Format format = formatNamedBy(request.path).value_or(Format::Sdm);
    ReadBackCheck check(collection);
    PuzzleReader reader(check);
    ChunkedOutput output(request, &reader);
    const std::optional<PieceView> pattern = firstPuzzleRead(collection);
    const bool hasSolutionColumn = pattern && carriesSolution(*pattern, collection.style());
    bool leavesColumnEmpty = false;
    bool isMidLine = false;
    for (int place = 0; output.continuesAt(place, collection.endPlace()); ++place) {
        const PieceView piece = collection.piece(collection.order()[place]);
        if (piece.isStandIn())
            continue;
        if (std::exchange(isMidLine, piece.endsMidLine()))
            output.add(encode("\n", collection.style()));
        if (piece.text().empty() && collection.order()[place].kind() == PieceKind::Puzzle) {
            output.add(newPuzzleText(piece, format, collection.style()));
            leavesColumnEmpty = hasSolutionColumn;
        } else {
            output.add(piece.text());
        }
    }
    output.flush();
    reader.finish();
    WriteResult result = output.finish(std::nullopt, check.foundAll() && !leavesColumnEmpty);
    result.lacksProgress = check.missedProgress();
    return result;
}

WriteResult writePuzzles(const Collection& collection, const PuzzleIndices& indices, Format format,
                         const WriteRequest& request)
{
    ChunkedOutput output(request);
    PuzzleWriter writer(format);
    bool hasProgress = false;
    for (int done = 0; output.continuesAt(done, std::ssize(indices)); ++done) {
        const PieceView puzzle = collection.puzzle(indices[done]);
        output.add(writer.next(puzzle.position()));
        hasProgress = hasProgress || puzzle.hasProgress();
    }
    WriteResult result = output.finish(format);
    result.lacksProgress = hasProgress && format == Format::Sdm;
    return result;
}

WriteResult writeSolutions(const Collection& collection, const WriteRequest& request)
{
    constexpr int batchSize = BulkSolver::idealCount;
    const int total = collection.puzzleCount();
    const auto answersFrom = [&](int first) {
        std::vector<Grid> puzzles;
        for (int index = first; index < std::min(first + batchSize, total); ++index)
            puzzles.push_back(collection.puzzle(index).clues().unpacked());
        return answerBatch(PuzzleRows::of(puzzles));
    };

    ChunkedOutput output(request);
    QThreadPool pool;
    // Enough batches ahead of the file to keep every thread busy, and no more.
    std::deque<QFuture<std::string>> ahead;
    for (int started = 0, written = 0; output.continuesAt(written, total); written += batchSize) {
        for (; started < total && std::ssize(ahead) < 2 * pool.maxThreadCount();
             started += batchSize)
            ahead.push_back(QtConcurrent::run(&pool, answersFrom, started));
        output.add(ahead.front().takeResult());
        ahead.pop_front();
    }
    return output.finish(Format::Sdm);
}

} // namespace crosshatch::internal
