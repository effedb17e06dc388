#include "core/format/line_splitter.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// A long line is skipped so that the lines after it load, but the wait for its end has a limit.
constexpr std::uint64_t endlessLineBytes = 16 * maxLineBytes;

/// The offset of the first CR or LF, or else of the end of the last whole code unit.
std::size_t findLineEnd(std::string_view bytes, Encoding encoding)
{
    std::size_t at = 0;
    if (isUtf16(encoding)) {
        while (at + 1 < bytes.size() && unitAt(bytes, at, encoding) != '\n'
               && unitAt(bytes, at, encoding) != '\r')
            at += 2;
        return at;
    }
    // Two searches for one byte beat one for either. Blocks keep the fruitless one short.
    constexpr std::size_t blockBytes = 256;
    for (; at < bytes.size(); at += blockBytes) {
        const std::string_view block = bytes.substr(at, blockBytes);
        const std::size_t found = std::min(block.find('\n'), block.find('\r'));
        if (found != std::string_view::npos)
            return at + found;
    }
    return bytes.size();
}

} // namespace

void LineSplitter::startAt(Encoding encoding, LineNumber line, std::uint64_t offset)
{
    m_style = TextStyle{.encoding = isUtf16(encoding) ? encoding : Encoding::Utf8};
    m_lineNumber = line;
    m_lineOffset = offset;
}

void LineSplitter::feed(std::string_view bytes)
{
    while (!m_undecided.empty() && !bytes.empty() && !m_stopped) {
        m_undecided += bytes.front();
        bytes.remove_prefix(1);
        m_undecided.erase(0, split(m_undecided, false));
    }
    if (bytes.empty())
        return;
    bytes.remove_prefix(split(bytes, false));
    if (!m_stopped)
        m_undecided = bytes;
}

void LineSplitter::finish()
{
    m_undecided.erase(0, split(m_undecided, true));
    if (!m_stopped && (m_partialLength > 0 || !m_undecided.empty()))
        endLine(m_undecided, 0);
    m_undecided.clear();
}

std::size_t LineSplitter::split(std::string_view bytes, bool atEnd)
{
    std::size_t used = 0;
    if (!m_style) {
        m_style = styleByMark(bytes);
        if (!m_style && !atEnd)
            return 0;
        m_style = style();
        m_lineOffset = used = m_style->markBytes;
    }
    while (used < bytes.size() && !m_stopped) {
        std::size_t taken = takeRun(bytes.substr(used));
        if (taken == 0)
            taken = takeLine(bytes.substr(used), atEnd);
        if (taken == 0)
            break;
        used += taken;
    }
    return used;
}

std::size_t LineSplitter::takeRun(std::string_view bytes)
{
    if (m_partialLength > 0 || isUtf16(m_style->encoding))
        return 0;
    SdmRun run = SdmRun::atStartOf(bytes);
    if (run.bytes.empty())
        return 0;
    run.firstLine = m_lineNumber;
    run.offset = m_lineOffset;
    noteLineEnd(run.bytes[Cell::count] == '\r', run.stride - Cell::count);
    m_lineNumber += static_cast<LineNumber>(run.size());
    m_lineOffset += run.bytes.size();
    m_sink.addLines(run);
    return run.bytes.size();
}

std::size_t LineSplitter::takeLine(std::string_view bytes, bool atEnd)
{
    const Encoding encoding = m_style->encoding;
    const std::size_t unit = unitBytes(encoding);
    const std::size_t length = findLineEnd(bytes, encoding);
    const std::size_t unitsLeft = (bytes.size() - length) / unit;
    const bool isCr = unitsLeft > 0 && unitAt(bytes, length, encoding) == '\r';
    if (unitsLeft == 0 || (isCr && unitsLeft == 1 && !atEnd)) {
        keep(bytes.substr(0, length));
        if (m_partialLength > endlessLineBytes)
            endLine({}, 0);
        return length;
    }
    const bool isCrLf = isCr && unitsLeft > 1 && unitAt(bytes, length + unit, encoding) == '\n';
    const std::size_t endUnits = isCrLf ? 2 : 1;
    noteLineEnd(isCr, endUnits);
    endLine(bytes.substr(0, length), endUnits * unit);
    return length + endUnits * unit;
}

void LineSplitter::keep(std::string_view part)
{
    while (m_partialLength <= maxLineBytes && m_partialLength + part.size() > maxLineBytes) {
        const std::size_t room = maxLineBytes - m_partial.size();
        m_partial += part.substr(0, room);
        part.remove_prefix(room);
        const std::size_t taken = m_sink.takeStart({.bytes = m_partial,
                                                    .encoding = m_style->encoding,
                                                    .number = m_lineNumber,
                                                    .span = {m_lineOffset, m_lineOffset}});
        m_partial.erase(0, taken);
        m_partialLength = m_partial.size();
        m_lineOffset += taken;
        if (taken == 0)
            break;
    }
    m_partial += part.substr(0, maxLineBytes - m_partial.size());
    m_partialLength += part.size();
}

void LineSplitter::endLine(std::string_view lastPart, std::size_t endBytes)
{
    const bool isKept = m_partialLength > 0 || lastPart.size() > maxLineBytes;
    if (isKept)
        keep(lastPart);
    const std::uint64_t length = isKept ? m_partialLength : lastPart.size();
    RawLine line{.bytes = isKept ? std::string_view(m_partial) : lastPart,
                 .length = length > maxLineBytes ? RawLine::Length::TooLong : RawLine::Length::Fits,
                 .encoding = m_style->encoding,
                 .number = m_lineNumber++,
                 .span = {m_lineOffset, m_lineOffset + length + endBytes}};
    if (length > endlessLineBytes) {
        line.length = RawLine::Length::Endless;
        line.span.end = line.span.begin;
        stop();
    }
    m_sink.addLine(line);
    m_lineOffset = line.span.end;
    m_partial.clear();
    m_partialLength = 0;
}

void LineSplitter::noteLineEnd(bool startsWithCr, std::size_t units)
{
    if (m_lineNumber == 1 && startsWithCr)
        m_style->lineEnd = units == 2 ? LineEnd::CrLf : LineEnd::Cr;
}

} // namespace crosshatch::internal
