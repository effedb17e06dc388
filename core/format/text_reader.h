#pragma once

#include "core/format/grid_assembler.h"
#include "core/format/tidy_line.h"

namespace crosshatch::internal {

/// Reads every format but XML, line by line and by content alone. It never pads, cuts or carries
/// cells over: a bad record becomes one error, and reading goes on.
class TextReader final : private LineSink, private RecordSink {
public:
    explicit TextReader(RecordSink& sink)
        : m_sink(sink)
    {
    }
    TextReader(const TextReader&) = delete;
    TextReader& operator=(const TextReader&) = delete;

    /// For input that starts in the middle of a text, and so has no byte order mark.
    void startAt(Encoding encoding, LineNumber line = 1, std::uint64_t offset = 0)
    {
        m_splitter.startAt(encoding, line, offset);
    }
    void feed(std::string_view bytes) { m_splitter.feed(bytes); }
    /// Passes on a finished grid without waiting to see whether progress follows it.
    void pause();
    /// If there was no record at all, the sink gets a NoPuzzle error.
    void finish();

    bool hasFoundRecord() const { return m_foundRecord; }
    bool hasGivenUp() const { return m_splitter.hasStopped(); }
    TextStyle style() const;

private:
    /// The parts of a SadMan .sdk file. Every other file is all Puzzle.
    enum class Section : std::uint8_t { Puzzle, State, PencilMarks, Colours };

    void addLine(const RawLine& raw) override;
    void addLines(const SdmRun& run) override;
    void add(const Record& record) override;

    /// Each of these says whether it has dealt with the line.
    bool refuse(const TidyLine& line);
    bool readSection(const TidyLine& line);
    bool readFrame(const TidyLine& line);
    bool readWords(const TidyLine& line);
    bool readJoinedCells(const TidyLine& line);

    void recognise(const TidyLine& line);
    void endGrid();
    void addOneLine(const Record& record);

    RecordSink& m_sink;
    LineSplitter m_splitter{*this};
    GridAssembler m_grid{*this};
    Section m_section = Section::Puzzle;
    int m_sectionRow = 0;
    bool m_foundRecord = false;
    bool m_foundPuzzle = false;
    bool m_foundLatin1 = false;
};

} // namespace crosshatch::internal
