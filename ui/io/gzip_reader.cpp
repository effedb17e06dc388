#include "ui/io/gzip_reader.h"

#include <new>

namespace crosshatch::internal {

GzipReader::GzipReader(RecordSink& sink, Unpacked& unpacked)
    : DocumentReader(sink)
    , m_unpacked(unpacked)
    , m_part(sink, unpacked, {})
    , m_contents(m_part, &unpacked)
    , m_buffer(unpackChunkBytes, '\0')
{
    constexpr int withGzipHeader = 16;
    if (inflateInit2(&m_stream, MAX_WBITS + withGzipHeader) != Z_OK)
        throw std::bad_alloc();
    ++m_unpacked.nesting;
}

GzipReader::~GzipReader()
{
    --m_unpacked.nesting;
    inflateEnd(&m_stream);
}

void GzipReader::feed(std::string_view bytes)
{
    while (!bytes.empty() && !hasGivenUp()) {
        // Files that were joined follow one another, and a tape's padding may follow them.
        if (m_isAtEnd && bytes.front() == '\0') {
            bytes.remove_prefix(1);
            continue;
        }
        if (std::exchange(m_isAtEnd, false))
            inflateReset(&m_stream);
        const std::string_view chunk = bytes.substr(0, unpackChunkBytes);
        m_stream.next_in = reinterpret_cast<const Bytef*>(chunk.data());
        m_stream.avail_in = static_cast<uInt>(chunk.size());
        unpackAvailable();
        bytes.remove_prefix(chunk.size() - m_stream.avail_in);
    }
}

void GzipReader::unpackAvailable()
{
    for (bool isFull = true; isFull && !m_isAtEnd && !hasGivenUp();) {
        if (const std::optional<ParseError> excess = m_unpacked.excess())
            return giveUp(*excess);
        m_stream.next_out = reinterpret_cast<Bytef*>(m_buffer.data());
        m_stream.avail_out = static_cast<uInt>(m_buffer.size());
        const int status = inflate(&m_stream, Z_NO_FLUSH);
        m_isAtEnd = status == Z_STREAM_END;
        isFull = m_stream.avail_out == 0;
        m_contents.feed(std::string_view(m_buffer).substr(0, m_buffer.size() - m_stream.avail_out));
        if (m_contents.hasGivenUp() || !sink().wantsMore())
            stop();
        else if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
            giveUp({.kind = ParseError::Kind::DamagedArchive});
    }
}

void GzipReader::finish()
{
    if (m_isAtEnd)
        m_contents.finish();
    else
        giveUp({.kind = ParseError::Kind::DamagedArchive});
}

} // namespace crosshatch::internal
