#pragma once

#include "core/format/record_sink.h"

#include <deque>

namespace crosshatch::internal {

/// The latest puzzles of a text, as lines of .sdm so that a run of those is simply copied.
class RecentPuzzles {
public:
    static constexpr std::size_t capacity = 16'384;

    /// `cells` is 81 digits and dots.
    void add(std::string_view cells);
    bool hasForgotten() const { return m_added > capacity; }
    /// Searches outward from the last match, so solutions in their puzzles' order take one step.
    bool hasOneSolvedBy(const std::string& solution);

private:
    std::vector<std::array<char, Cell::count>> m_puzzles;
    std::size_t m_added = 0;
    std::size_t m_lastMatch = 0;
};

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
        /// A title that is marked as one says that a puzzle follows, whatever its words.
        enum class Kind : std::uint8_t { Solution, Solutions, Title };

        LineNumber line = 1;
        Kind kind = Kind::Solution;
    };

    bool isHeaded(LineNumber line) const;
    bool takeHeading(const Record& record);
    void pass(const Record& record);

    RecordSink& m_sink;
    std::deque<Heading> m_headings;
    RecentPuzzles m_recent;
    std::optional<Record> m_held;
    /// The digits in the prose since the last record.
    std::size_t m_unreadDigits = 0;
    bool m_hasOnlyFullGrids = true;
    bool m_isAfterError = false;
    bool m_isAfterAnswer = false;
    bool m_isUnderPlural = false;
    /// A header has named one column for puzzles and one for solutions.
    bool m_hasAnswerColumn = false;
};

} // namespace crosshatch::internal
