#pragma once

#include "core/format/answer_filter.h"
#include "core/format/code_reader.h"
#include "core/format/grid_assembler.h"
#include "core/format/leftovers.h"
#include "core/format/title_finder.h"

namespace crosshatch::internal {

/// Reads every format that needs no library, line by line and by content alone. It never pads, cuts
/// or carries cells over: a bad record becomes one error, and reading goes on.
class TextReader final : private LineSink, private RecordSink {
public:
    explicit TextReader(RecordSink& sink)
        : m_outlet(sink)
    {
    }
    TextReader(const TextReader&) = delete;
    TextReader& operator=(const TextReader&) = delete;

    /// For input that starts in the middle of a text, and so has no byte order mark.
    void startAt(Encoding encoding, LineNumber line = 1, std::uint64_t offset = 0)
    {
        m_splitter.startAt(encoding, line, offset);
    }
    /// The lines are the rows of a workbook's sheet, which goes on to the right and below.
    void takeAsSheet() { m_grid.takeAsSheet(); }
    void feed(std::string_view bytes) { m_splitter.feed(bytes); }
    /// Passes on a finished grid without waiting to see whether progress follows it.
    void pause();
    /// Passes on all that is waiting, since what comes next is no part of it.
    void settle();
    /// If there was no record at all, the sink gets a NoPuzzle error.
    void finish();

    bool hasFoundRecord() const { return m_foundRecord; }
    bool hasGivenUp() const { return m_splitter.hasStopped(); }
    TextStyle style() const;

private:
    /// Takes records that have no span, which come after any grid that is still waiting.
    struct EmbeddedSink final : RecordSink {
        explicit EmbeddedSink(TextReader& owner)
            : reader(owner)
        {
        }
        void add(const Record& record) override;
        TextReader& reader;
    };

    /// Takes the finished records.
    struct Outlet final : RecordSink {
        explicit Outlet(RecordSink& outer)
            : sink(outer)
        {
        }
        void add(const Record& record) override;
        void addRun(const SdmRun& run) override { sink.addRun(run); }
        bool wantsCellOffsets() const override { return sink.wantsCellOffsets(); }
        RecordSink& sink;
    };

    std::size_t takeStart(const RawLine& start) override;
    void addLine(const RawLine& raw) override;
    void addLines(const SdmRun& run) override;
    void add(const Record& record) override;

    /// Each of these says whether it has dealt with the line.
    bool refuse(const TidyLine& line);
    bool readSection(const TidyLine& line);
    bool readComment(const TidyLine& line);
    bool readCommentedPuzzle(const TidyLine& line);
    bool readCode(const TidyLine& line);
    bool readFrame(const TidyLine& line);
    bool readMove(const TidyLine& line);
    bool readWords(const TidyLine& line);
    bool readSpacedRow(const TidyLine& line);
    bool readJoinedCells(const TidyLine& line);
    bool addRow(std::optional<GridRow> row, const TidyLine& line);
    bool addRecords(const std::vector<Record>& records);
    bool addTitled(std::vector<Record> records, const TidyLine& line);

    void recognise(const TidyLine& line);
    void passOver(const TidyLine& line);
    void endColumn();
    void endSection();
    void endTable();

    Outlet m_outlet;
    TitleFinder m_titles{m_outlet};
    AnswerFilter m_answers{m_titles};
    LineSplitter m_splitter{*this};
    GridAssembler m_grid{*this};
    EmbeddedSink m_embedded{*this};
    CodeReader m_code{m_embedded};
    CellColumn m_column;
    UnreadRows m_unreadRows;
    /// Where the line at hand begins.
    std::uint64_t m_reached = 0;
    std::optional<SdkSection> m_section;
    /// A line below a grid that is a damaged move, unless it turns out to be the next one's title.
    std::optional<Record> m_doubtfulMove;
    /// Where the last record starts, if it is a grid that moves could follow.
    std::optional<LineNumber> m_lastGrid;
    LineNumber m_lastMove = -1;
    LineNumber m_lastLine = 0;
    bool m_foundRecord = false;
    bool m_foundPuzzle = false;
    bool m_foundLatin1 = false;
};

} // namespace crosshatch::internal
