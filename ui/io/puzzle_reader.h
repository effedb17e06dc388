#pragma once

#include "core/format/text_reader.h"
#include "ui/io/open_sudoku_reader.h"

namespace crosshatch::internal {

/// The one reader behind Open, Paste, drop and every subcommand: the core's text formats, and
/// OpenSudoku's XML. It goes by content, streams in constant memory, and finds the same records
/// however the input is cut into chunks.
class PuzzleReader {
public:
    explicit PuzzleReader(RecordSink& sink)
        : m_sink(sink)
        , m_text(sink)
    {
    }

    void feed(std::string_view bytes);
    /// Says that the input has paused, so that a grid is not held back in case moves follow it.
    void pause();
    /// Ends the input. If it held no record at all, the sink gets a NoPuzzle error.
    void finish();

    /// Whether an error has ended the reading early. Further bytes are ignored.
    bool hasGivenUp() const;
    TextStyle style() const { return m_text.style(); }
    /// False once the input has proved to be JSON, a web page or an archive.
    bool isPlainText() const { return true; }

private:
    /// Returns how many bytes it has used.
    std::size_t lookForXml(std::string_view bytes);

    RecordSink& m_sink;
    TextReader m_text;
    std::optional<OpenSudokuReader> m_xml;
    std::string m_head;
};

/// Every record of a small text, such as the clipboard's. Never empty.
std::vector<Record> readRecords(std::string_view bytes);

} // namespace crosshatch::internal
