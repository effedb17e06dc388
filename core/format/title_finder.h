#pragma once

#include "core/format/record_sink.h"
#include "core/format/titles.h"

#include <deque>

namespace crosshatch::internal {

/// Gives each puzzle of a text the title that stands above it. It hears of the lines that hold no
/// puzzle as they are read, and of the records when they are ready, which may be much later.
class TitleFinder final : public RecordSink {
public:
    explicit TitleFinder(RecordSink& sink)
        : m_sink(sink)
    {
    }

    void noteProse(const TidyLine& line);
    void noteComment(const TidyLine& line);
    /// A row of a table that has no cells of a grid.
    void noteRow(const TidyLine& line);
    /// An empty line, a frame or the like, which may stand between a title and its puzzle.
    void noteGap(const RawLine& line);

    /// The title on a puzzle's own line.
    std::u32string titleOn(const TidyLine& line) const { return titleBeside(line, m_column); }

    void add(const Record& record) override;
    void addRun(const SdmRun& run) override;
    bool wantsCellOffsets() const override { return m_sink.wantsCellOffsets(); }
    /// Passes on a puzzle that is waiting to see whether its title heads a whole list.
    void release();

private:
    struct Heading {
        LineNumber line = 1;
        /// The last line on which its puzzle may start.
        LineNumber reach = 2;
        std::uint64_t begin = 0;
        /// More than one for grids side by side.
        std::vector<std::u32string> titles;
        /// It heads the whole file, unless a puzzle follows directly.
        bool isFirstComment = false;
    };

    void addHeading(const TidyLine& line, std::vector<std::u32string> titles);
    bool takeHeader(const TidyLine& line);
    Heading* headingAbove(LineNumber line);
    void settleHeld(LineNumber nextRecord);

    RecordSink& m_sink;
    std::deque<Heading> m_headings;
    std::optional<TitleColumn> m_column;
    std::optional<Record> m_held;
    std::uint64_t m_recordsEnd = 0;
    LineNumber m_lastComment = -1;
    /// The line of the last `#D`, which SudoCue's other headers may follow.
    LineNumber m_description = -1;
};

} // namespace crosshatch::internal
