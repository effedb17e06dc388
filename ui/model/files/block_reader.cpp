#include "ui/model/files/block_reader.h"

#include "ui/io/puzzle_reader.h"
#include "ui/model/collection/item_text.h"
#include "ui/model/files/fingerprint.h"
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

/// Gathers records, and the bytes that they lie in, until they are cut off as a block.
class BlockCutter final : public RecordSink {
public:
    BlockCutter(bool keepsText, ReadSummary& summary)
        : m_keepsText(keepsText)
        , m_summary(summary)
    {
    }

    void addBytes(std::string_view bytes)
    {
        if (m_cutBytes == 0 && m_uncut.empty())
            m_marked = styleByMark(bytes).value_or(TextStyle());
        if (m_keepsText)
            m_uncut += bytes;
    }

    void add(const Record& record) override
    {
        if (const Position* position = record.position()) {
            m_block.addPuzzle(*position, reach(spanWithTitle(record)));
            ++m_summary.puzzles;
        } else if (record.error()->kind >= ParseError::Kind::EndlessLine) {
            m_summary.failure = describeProblem(*record.error());
        } else {
            if (m_keepsText)
                m_block.addProblem(*record.error(), reach(record.span));
            if (m_summary.problems++ == 0)
                m_summary.firstProblem = *record.error();
        }
    }

    void addRun(const SdmRun& run) override
    {
        for (std::size_t index = 0, count = run.size(); index < count; ++index) {
            const std::uint64_t begin = run.offset + index * run.stride;
            m_block.addPuzzle(PackedGrid::ofSdm(run.cells(index)),
                              reach({begin, begin + run.stride}));
        }
        m_summary.puzzles += static_cast<int>(run.size());
    }

    /// Takes in what follows the last record.
    void close(const TextStyle& style)
    {
        if (m_uncut.size() > m_block.itemsEnd())
            m_block.addText(m_uncut.size());
        const auto endsIn = [&](LineEnd lineEnd) {
            return m_uncut.ends_with(encode("\n", {style.encoding, lineEnd}));
        };
        m_block.endsMidLine = !m_uncut.empty() && !endsIn(LineEnd::Lf) && !endsIn(LineEnd::Cr);
    }

    /// Null if there is no item yet.
    SharedBlock cut()
    {
        if (m_block.items.empty())
            return nullptr;
        // A copy has no spare capacity, and the original's serves the next block.
        Block block = m_block;
        block.text = std::string(m_uncut, 0, block.itemsEnd());
        m_uncut.erase(0, block.itemsEnd());
        m_cutBytes += block.itemsEnd();
        m_block.items.clear();
        m_block.clues.clear();
        m_block.errors.clear();
        m_block.games.clear();
        return share(std::move(block));
    }

private:
    /// A title directly above a grid of rows belongs to it, and goes wherever it goes.
    ByteSpan spanWithTitle(const Record& record) const
    {
        if (!m_keepsText
            || (record.layout != Layout::Rows && record.layout != Layout::CandidateRows))
            return record.span;
        const std::uint64_t gapBegin =
            std::max<std::uint64_t>(m_cutBytes + m_block.itemsEnd(), m_marked.markBytes);
        const std::string_view gap =
            std::string_view(m_uncut).substr(gapBegin - m_cutBytes, record.span.begin - gapBegin);
        return {gapBegin + startOfTitle(gap, m_marked.encoding), record.span.end};
    }

    /// Makes an item of what lies before `span`, and returns where `span` ends in the block.
    std::size_t reach(const ByteSpan& span)
    {
        if (!m_keepsText)
            return 0;
        if (span.begin - m_cutBytes > m_block.itemsEnd())
            m_block.addText(span.begin - m_cutBytes);
        return span.end - m_cutBytes;
    }

    bool m_keepsText;
    ReadSummary& m_summary;
    /// What the byte order mark says.
    TextStyle m_marked;
    Block m_block;
    std::string m_uncut;
    std::uint64_t m_cutBytes = 0;
};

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
    /// Empty at the end, on failure and when asked to stop.
    std::string_view nextChunk()
    {
        if (m_request.stop.stop_requested() || !m_summary.failure.isEmpty())
            return {};
        m_chunk.resize(m_input.pos() == 0 ? firstChunkBytes : laterChunkBytes);
        const qint64 size = m_input.read(m_chunk.data(), std::ssize(m_chunk));
        if (size < 0)
            m_summary.failure = FileSentences::readFailure(errno);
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
        BlockCutter cutter(m_request.keepsText, m_summary);
        PuzzleReader reader(cutter);
        Fingerprint fingerprint;
        const auto handOver = [&] {
            const auto percent = static_cast<int>(100 * m_input.pos() / std::max(m_size, 1LL));
            if (m_summary.puzzles + m_summary.problems > m_request.puzzleLimit)
                m_summary.failure = tooMany(m_request.puzzleLimit);
            else if (m_input.pos() > maxFileBytes)
                m_summary.failure = tooLarge();
            else if (SharedBlock block = cutter.cut())
                m_request.take(std::move(block), reader.style(), std::min(percent, 100));
        };
        for (auto chunk = nextChunk(); !chunk.empty(); chunk = nextChunk()) {
            fingerprint.add(chunk);
            cutter.addBytes(chunk);
            reader.feed(chunk);
            handOver();
        }
        if (m_request.stop.stop_requested() || !m_summary.failure.isEmpty())
            return;
        reader.finish();
        if (m_summary.failure.isEmpty())
            cutter.close(reader.style());
        handOver();
        m_summary.fingerprint = fingerprint.value();
    }

    QIODevice& m_input;
    const ReadRequest& m_request;
    qint64 m_size;
    std::string m_chunk;
    ReadSummary m_summary;
};

} // namespace

ReadSummary readBlocks(QIODevice& input, const ReadRequest& request)
{
    return BlockReader(input, request).read();
}

ReadSummary readBlocks(const QString& path, const ReadRequest& request)
{
    // Opening a pipe can block for ever, and nothing could be saved back to it.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return {.failure =
                    info.isDir() ? FileSentences::readFailure(EISDIR) : BlockReader::notRegular()};
    QFile file(path);
    errno = ENOENT;
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {.failure = FileSentences::readFailure(errno)};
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
