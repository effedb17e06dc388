#pragma once

#include "core/format/encoding.h"
#include "core/format/record_sink.h"

#include <memory>

namespace crosshatch::internal {

/// The one reader behind Open, Paste, drop and every subcommand: the core's text formats, and
/// OpenSudoku's XML. It goes by content, streams in constant memory, and finds the same records
/// however the input is cut into chunks.
class PuzzleReader {
public:
    explicit PuzzleReader(RecordSink& sink);
    ~PuzzleReader();

    void feed(std::string_view bytes);
    /// Says that the input has paused, so that a grid is not held back in case moves follow it.
    void pause();
    /// Ends the input. If it held no record at all, the sink gets a NoPuzzle error.
    void finish();

    /// Whether an error has ended the reading early. Further bytes are ignored.
    bool hasGivenUp() const;
    TextStyle style() const;

private:
    class Dispatcher;
    std::unique_ptr<Dispatcher> m_dispatcher;
};

/// Every record of a small text, such as the clipboard's. Never empty.
std::vector<Record> readRecords(std::string_view bytes);

} // namespace crosshatch::internal
