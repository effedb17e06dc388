#pragma once

#include "core/format/encoding.h"
#include "core/format/sdm_run.h"

namespace crosshatch::internal {

/// A line as it stands in the input.
struct RawLine {
    enum class Length : std::uint8_t { Fits, TooLong, Endless };

    /// Without the line end. Only the start of a line that does not fit.
    std::string_view bytes;
    Length length = Length::Fits;
    Encoding encoding = Encoding::Utf8;
    LineNumber number = 1;
    /// With the line end. Empty for an endless line.
    ByteSpan span;
};

class LineSink {
public:
    virtual ~LineSink() = default;
    virtual void addLine(const RawLine& line) = 0;
    /// Offers the start of a line that does not fit. Returns how many bytes the sink has taken,
    /// after which the rest counts as a line.
    virtual std::size_t takeStart(const RawLine& /*start*/) { return 0; }
    virtual void addLines(const SdmRun& run) = 0;
};

/// Cuts a stream of bytes into lines at CRLF, CR and LF, holding at most maxLineBytes of it.
class LineSplitter {
public:
    explicit LineSplitter(LineSink& sink)
        : m_sink(sink)
    {
    }

    /// For input that starts in the middle of a text, and so has no byte order mark.
    void startAt(Encoding encoding, LineNumber line = 1, std::uint64_t offset = 0);
    void feed(std::string_view bytes);
    void finish();

    /// Ignores all further input. An endless line does this by itself.
    void stop() { m_stopped = true; }
    bool hasStopped() const { return m_stopped; }
    /// Does not tell Latin-1 from UTF-8.
    TextStyle style() const { return m_style.value_or(TextStyle()); }

private:
    /// These return how many bytes they have used.
    std::size_t split(std::string_view bytes, bool atEnd);
    std::size_t takeRun(std::string_view bytes);
    std::size_t takeLine(std::string_view bytes, bool atEnd);

    void keep(std::string_view part);
    void endLine(std::string_view lastPart, std::size_t endBytes);
    void noteLineEnd(bool startsWithCr, std::size_t units);

    LineSink& m_sink;
    std::optional<TextStyle> m_style;
    /// The few bytes whose meaning depends on the next: part of a mark or code unit, or a CR.
    std::string m_undecided;
    /// The start of a line that an earlier chunk left unfinished, and its full length.
    std::string m_partial;
    std::uint64_t m_partialLength = 0;
    std::uint64_t m_lineOffset = 0;
    LineNumber m_lineNumber = 1;
    bool m_stopped = false;
};

} // namespace crosshatch::internal
