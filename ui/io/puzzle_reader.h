#pragma once

#include "core/format/text_reader.h"
#include "ui/io/archive_part.h"
#include "ui/io/document_reader.h"

#include <memory>

namespace crosshatch::internal {

/// The one reader behind Open, Paste, drop and every subcommand: the core's text formats, and those
/// that need a library. It goes by content, and finds the same records however the input is cut
/// into chunks. All but a web page and a .zip file are streamed in constant memory.
class PuzzleReader final : private RecordSink {
public:
    /// `unpacked` is given for a file within an archive, whose limits it then counts towards.
    explicit PuzzleReader(RecordSink& sink, Unpacked* unpacked = nullptr);
    PuzzleReader(const PuzzleReader&) = delete;
    PuzzleReader& operator=(const PuzzleReader&) = delete;

    void feed(std::string_view bytes);
    /// Says that the input has paused, so that a grid is not held back in case moves follow it.
    void pause();
    /// Ends the input. If it held no record at all, the sink gets a NoPuzzle error.
    void finish();

    /// Whether an error has ended the reading early. Further bytes are ignored.
    bool hasGivenUp() const;
    TextStyle style() const { return m_text.style(); }
    /// False once the input has proved to be JSON, a web page or an archive.
    bool isPlainText() const;

private:
    enum class Kind : std::uint8_t { Unknown, TextSoFar, Text, Xml, Json, Html, Archive };

    void add(const Record& record) override;
    void addRun(const SdmRun& run) override;
    bool wantsMore() override { return m_sink.wantsMore(); }
    bool wantsCellOffsets() const override { return m_sink.wantsCellOffsets(); }

    RecordSink& asSink() { return *this; }
    void chooseByStart(bool isAtEnd);
    void route(std::string_view bytes);
    /// Returns how many bytes it has used.
    std::size_t lookForMarkup(std::string_view bytes);

    RecordSink& m_sink;
    Unpacked m_ownUnpacked;
    Unpacked* m_outerUnpacked;
    Kind m_kind = Kind::Unknown;
    TextReader m_text{*this};
    std::unique_ptr<DocumentReader> m_document;
    /// The start of the input, for as long as its kind is open.
    std::string m_head;
    bool m_foundRecord = false;
    bool m_isRefused = false;
};

/// Every record of a small input, such as the clipboard's. Never empty.
std::vector<Record> readRecords(std::string_view bytes);

} // namespace crosshatch::internal
