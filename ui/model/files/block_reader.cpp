#include "ui/model/files/block_reader.h"

#include "ui/io/formats/input_file.h"
#include "ui/io/source/device_source.h"
#include "ui/model/files/block_cutter.h"
#include "ui/model/files/fingerprint.h"
#include "ui/text/file_sentences.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>

#include <algorithm>
#include <cerrno>

namespace crosshatch::internal {
namespace {

/// Counts the records of a file, as far as a limit.
class RecordCounter final : public DeviceSource, public RecordSink {
public:
    RecordCounter(QIODevice& input, const ReadRequest& request)
        : DeviceSource(input)
        , m_request(request)
    {
    }

    void add(const Record& /*record*/) override { ++count; }
    void addRun(const SdmRun& run) override { count += static_cast<qint64>(run.size()); }
    bool wantsMore() override
    {
        return count <= m_request.puzzleLimit && !m_request.stop.stop_requested();
    }

    qint64 count = 0;

private:
    std::size_t fetch(std::span<char> buffer) override
    {
        return wantsMore() ? DeviceSource::fetch(buffer) : 0;
    }

    const ReadRequest& m_request;
};

class BlockReader final : private DeviceSource {
    Q_DECLARE_TR_FUNCTIONS(BlockReader)

public:
    BlockReader(QIODevice& input, const ReadRequest& request)
        : DeviceSource(input)
        , m_input(input)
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
            m_cutter.add({.content = ParseError{.kind = ParseError::Kind::OutOfMemory}});
        }
        return m_summary;
    }

private:
    static QString tooLarge() { return tr("The file is too large: the limit is 2 GiB."); }

    bool isOver() const { return m_request.stop.stop_requested() || !m_summary.failure.isEmpty(); }

    std::size_t fetch(std::span<char> buffer) override
    {
        if (!handOver()) {
            stop();
            return 0;
        }
        constexpr std::size_t firstChunkBytes = 1 << 16;
        const std::size_t size = m_input.pos() == 0 ? firstChunkBytes : buffer.size();
        const std::string_view chunk(buffer.data(), DeviceSource::fetch(buffer.first(size)));
        if (failure != 0)
            m_summary.failure = FileSentences::readFailure(failure);
        m_fingerprint.add(chunk);
        m_cutter.addBytes(chunk);
        return chunk.size();
    }

    /// Counts first where the size calls for it, so that a refusal takes no memory.
    bool isSurelyOverLimit()
    {
        if (m_size / Cell::count <= m_request.puzzleLimit)
            return false;
        RecordCounter counter(m_input, m_request);
        InputFile(counter, counter).read();
        m_input.seek(0);
        return counter.count > m_request.puzzleLimit;
    }

    void cutIntoBlocks()
    {
        m_reader.read();
        skipToEnd();
        if (!m_reader.savesInPlace)
            m_cutter.dropText();
        if (!isOver())
            m_cutter.close(m_reader.style);
        handOver();
        if (m_summary.puzzles + m_summary.problems == 0 && m_summary.failure.isEmpty())
            m_summary.failure = std::exchange(m_summary.note, {});
        m_summary.fingerprint = m_fingerprint.value();
    }

    /// Passes on what has been read since the last call. Returns whether to read on.
    bool handOver()
    {
        if (!m_reader.savesInPlace)
            m_cutter.dropText();
        const auto percent = static_cast<int>(100 * m_input.pos() / std::max(m_size, 1LL));
        if (m_summary.puzzles + m_summary.problems > m_request.puzzleLimit)
            m_summary.failure = tooManyPuzzles(m_request.puzzleLimit);
        else if (m_input.pos() > maxFileBytes)
            m_summary.failure = tooLarge();
        else if (SharedBlock block = m_cutter.cut())
            pass(std::move(block), std::min(percent, 100));
        return !isOver();
    }

    void pass(SharedBlock block, int percent)
    {
        // Only this thread can turn a lack of memory into a message, so it makes sure that the
        // others have room: for their lists to grow, and at first for all of a text that is to be
        // kept.
        constexpr qint64 bytesPerPuzzle = 48;
        constexpr qint64 mebibyte = 1 << 20;
        const bool keepsAll =
            !std::exchange(m_hasPassedBlock, true) && m_reader.savesInPlace && m_request.keepsText;
        const qint64 room = keepsAll ? 2 * m_size : bytesPerPuzzle * m_summary.puzzles;
        if (room > mebibyte)
            ::operator delete(::operator new(room + 40 * mebibyte));
        m_request.take(std::move(block), m_reader.style, percent);
    }

    QIODevice& m_input;
    const ReadRequest& m_request;
    qint64 m_size;
    Fingerprint m_fingerprint;
    bool m_hasPassedBlock = false;
    ReadSummary m_summary;
    BlockCutter m_cutter{m_request, m_summary, [this] { return handOver(); }};
    InputFile m_reader{*this, m_cutter};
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
    return BlockReader(input, request).read();
}

ReadSummary readBlocks(const QString& path, const ReadRequest& request)
{
    // Opening a pipe can block for ever, and nothing could be saved back to it.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return {.failure = info.isDir()
                               ? FileSentences::readFailure(EISDIR)
                               : BlockReader::tr("That is a device or a pipe, not a file.")};
    QFile file(path);
    forgetFileError();
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {.failure = FileSentences::readFailure(lastFileError(ENOENT), path)};
    return readBlocks(file, request);
}

QString describeProblem(const ParseError& error)
{
    if (error.concernsWholeInput() || error.kind == ParseError::Kind::OutOfMemory)
        return FileSentences::cause(error);
    //: %2 is a whole sentence that says what is wrong.
    return BlockReader::tr("Line %1: %2")
        .arg(QLocale().toString(qlonglong{error.line}), FileSentences::cause(error));
}

QString tooManyPuzzles(int limit)
{
    return BlockReader::tr(
        "There are too many puzzles: the window's limit is %Ln. The command line has none.",
        nullptr, limit);
}

} // namespace crosshatch::internal
