#include "ui/model/files/block_reader.h"

#include "ui/io/puzzle_reader.h"
#include "ui/io/system.h"
#include "ui/model/files/block_cutter.h"
#include "ui/model/files/fingerprint.h"
#include "ui/picture/picture_kind.h"
#include "ui/picture/picture_reader.h"
#include "ui/text/file_sentences.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>

#include <algorithm>
#include <cerrno>

namespace crosshatch::internal {
namespace {

constexpr qint64 firstChunkBytes = 1 << 16;
constexpr qint64 laterChunkBytes = 1 << 18;

class RecordCounter final : public RecordSink {
public:
    void add(const Record&) override { ++count; }
    void addRun(const SdmRun& run) override { count += static_cast<qint64>(run.size()); }

    qint64 count = 0;
};

class BlockReader {
    Q_DECLARE_TR_FUNCTIONS(BlockReader)

public:
    BlockReader(QIODevice& input, const ReadRequest& request)
        : m_input(input)
        , m_request(request)
        , m_size(input.size())
    {
    }

    ReadSummary read()
    {
        try {
            if (m_size > maxFileBytes)
                m_summary.failure = tooLarge();
            else if (isSurelyOverLimit())
                m_summary.failure = tooManyPuzzles(m_request.puzzleLimit);
            else
                cutIntoBlocks();
        } catch (const std::bad_alloc&) {
            m_summary.failure = tr("There is not enough memory for so many puzzles.");
        }
        return m_summary;
    }

    static QString notRegular() { return tr("That is a device or a pipe, not a file."); }
    static QString tooLarge() { return tr("The file is too large: the limit is 2 GiB."); }
    static QString tooMany(int limit)
    {
        return tr("There are too many puzzles: the window's limit is %Ln. The command line has "
                  "none.",
                  nullptr, limit);
    }
    static QString atLine(const ParseError& error)
    {
        //: %2 is a whole sentence that says what is wrong.
        return tr("Line %1: %2")
            .arg(QLocale().toString(qlonglong{error.line}), FileSentences::cause(error));
    }

private:
    bool hasEnded() const
    {
        return m_request.stop.stop_requested() || !m_summary.failure.isEmpty();
    }

    /// Empty at the end, on failure and when asked to stop.
    std::string_view nextChunk()
    {
        if (hasEnded())
            return {};
        m_chunk.resize(m_input.pos() == 0 ? firstChunkBytes : laterChunkBytes);
        const qint64 size = m_input.read(m_chunk.data(), std::ssize(m_chunk));
        if (size < 0)
            m_summary.failure = FileSentences::readFailure(lastFileError(EIO));
        return {m_chunk.data(), static_cast<std::size_t>(std::max<qint64>(size, 0))};
    }

    /// Counts first where the size calls for it, so that a refusal takes no memory.
    bool isSurelyOverLimit()
    {
        if (m_size / Cell::count <= m_request.puzzleLimit)
            return false;
        RecordCounter counter;
        PuzzleReader reader(counter);
        for (auto chunk = nextChunk(); !chunk.empty() && !reader.hasGivenUp();
             chunk = nextChunk()) {
            reader.feed(chunk);
            if (counter.count > m_request.puzzleLimit)
                return true;
        }
        m_input.seek(0);
        return false;
    }

    void cutIntoBlocks()
    {
        Fingerprint fingerprint;
        for (auto chunk = nextChunk(); !chunk.empty(); chunk = nextChunk()) {
            fingerprint.add(chunk);
            m_cutter.addBytes(chunk);
            m_reader.feed(chunk);
            handOver();
        }
        if (hasEnded())
            return;
        m_reader.finish();
        if (!m_reader.isPlainText())
            m_cutter.dropText();
        if (m_summary.failure.isEmpty())
            m_cutter.close(m_reader.style());
        handOver();
        m_summary.fingerprint = fingerprint.value();
    }

    /// Passes on what has been read since the last call. Returns whether to read on.
    bool handOver()
    {
        if (!m_reader.isPlainText())
            m_cutter.dropText();
        const auto percent = static_cast<int>(100 * m_input.pos() / std::max(m_size, 1LL));
        if (m_summary.puzzles + m_summary.problems > m_request.puzzleLimit)
            m_summary.failure = tooMany(m_request.puzzleLimit);
        else if (m_input.pos() > maxFileBytes)
            m_summary.failure = tooLarge();
        else if (SharedBlock block = m_cutter.cut())
            m_request.take(std::move(block), m_reader.style(), std::min(percent, 100));
        return !hasEnded();
    }

    QIODevice& m_input;
    const ReadRequest& m_request;
    qint64 m_size;
    std::string m_chunk;
    ReadSummary m_summary;
    BlockCutter m_cutter{m_request.keepsText, m_summary, [this] { return handOver(); }};
    PuzzleReader m_reader{m_cutter};
};

} // namespace

ReadSummary ReadSummary::of(PictureReading picture)
{
    ReadSummary summary{.puzzles = static_cast<int>(picture.grids.size()),
                        .failure = picture.failure};
    summary.picture = std::move(picture);
    return summary;
}

ReadSummary readBlocks(QIODevice& input, const ReadRequest& request)
{
    if (!isPicture(input.peek(pictureHeadBytes)))
        return BlockReader(input, request).read();
    const auto report = [&request](int done, int pages) { request.report(100 * done / pages); };
    const QByteArray bytes = input.read(std::min(input.size(), maxPictureBytes + 1));
    return ReadSummary::of(readPicture(bytes, request.stop, report));
}

ReadSummary readBlocks(const QString& path, const ReadRequest& request)
{
    // Opening a pipe can block for ever, and nothing could be saved back to it.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return {.failure =
                    info.isDir() ? FileSentences::readFailure(EISDIR) : BlockReader::notRegular()};
    QFile file(path);
    forgetFileError();
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {.failure = FileSentences::readFailure(lastFileError(ENOENT), path)};
    return readBlocks(file, request);
}

QString describeProblem(const ParseError& error)
{
    return error.concernsWholeInput() ? FileSentences::cause(error) : BlockReader::atLine(error);
}

QString tooManyPuzzles(int limit)
{
    return BlockReader::tooMany(limit);
}

} // namespace crosshatch::internal
