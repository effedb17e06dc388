#pragma once

#include "core/format/record_sink.h"

#include <deque>

namespace crosshatch::internal {

/// Keeps a full grid under a heading such as "Solution" from passing for a puzzle. It is left out
/// if its puzzle was read, and reported if not. In a text of nothing but full grids it loads.
class AnswerFilter {
public:
    explicit AnswerFilter(RecordSink& sink)
        : m_sink(sink)
    {
    }

    /// Takes every line, before the records that start on it.
    void noteLine(std::string_view text, LineNumber line);
    /// Takes a line that was passed over.
    void noteProse(std::string_view text);

    void add(const Record& record);
    void addRun(SdmRun run);
    /// Passes on an answer that is waiting to see whether its puzzle follows.
    void release();

private:
    struct Heading {
        LineNumber line = 1;
        bool isPlural = false;
    };

    bool isHeaded(LineNumber line) const;
    bool takeHeading(const Record& record);
    bool solvesRecentPuzzle(const Grid& grid) const;
    void remember(const Grid& puzzle);
    void pass(const Record& record);

    RecordSink& m_sink;
    std::deque<Heading> m_headings;
    std::deque<Grid> m_recent;
    std::optional<Record> m_held;
    /// The digits in the prose since the last record.
    std::size_t m_unreadDigits = 0;
    bool m_hasOnlyFullGrids = true;
    bool m_isAfterError = false;
    bool m_isAfterAnswer = false;
    /// A header has named one column for puzzles and one for solutions.
    bool m_hasAnswerColumn = false;
};

} // namespace crosshatch::internal
