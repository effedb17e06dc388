#include "core/format/record_text.h"

#include "core/format/text_reader.h"

namespace crosshatch::internal {
namespace {

struct DecodedLines final : LineSink {
    void addLine(const RawLine& line) override { text += TidyLine(line).characters() + U'\n'; }
    void addLines(const SdmRun& run) override
    {
        for (std::size_t index = 0; index < run.size(); ++index)
            addLine({.bytes = run.cells(index)});
    }

    std::u32string text;
};

struct LocatedRecords final : RecordSink {
    void add(const Record& record) override { found.push_back(record); }
    bool wantsCellOffsets() const override { return true; }

    std::vector<Record> found;
};

} // namespace

std::u32string decodedText(std::string_view bytes, Encoding encoding)
{
    DecodedLines lines;
    LineSplitter splitter(lines);
    splitter.startAt(encoding);
    splitter.feed(bytes);
    splitter.finish();
    if (!lines.text.empty())
        lines.text.pop_back();
    return lines.text;
}

std::optional<Record> onlyPuzzleIn(std::string_view bytes, Encoding encoding)
{
    LocatedRecords records;
    TextReader reader(records);
    reader.startAt(encoding);
    reader.feed(bytes);
    reader.finish();
    if (records.found.size() != 1 || records.found.front().error())
        return std::nullopt;
    return std::move(records.found.front());
}

std::optional<std::string> withClues(std::string_view bytes, Encoding encoding, const Grid& clues)
{
    const std::optional<Record> before = onlyPuzzleIn(bytes, encoding);
    if (!before || before->cellOffsets.empty())
        return std::nullopt;
    const Grid& old = before->position()->clues;
    const auto offsetOf = [&](Cell cell) { return before->cellOffsets[cell.index()]; };
    const std::size_t lowByte = encoding == Encoding::Utf16Be ? 1 : 0;

    const CellSet blanks = CellSet::all() - old.filledCells();
    const bool showsBlank = !blanks.empty() && offsetOf(blanks.first()) != Record::noOffset;
    const char blank = showsBlank ? bytes[offsetOf(blanks.first()) + lowByte] : '0';

    std::string changed(bytes);
    for (Cell cell : CellSet::all())
        if (clues[cell] != old[cell] && offsetOf(cell) != Record::noOffset)
            changed[offsetOf(cell) + lowByte] =
                clues[cell] ? static_cast<char>('0' + clues.value(cell)) : blank;
    const std::optional<Record> after = onlyPuzzleIn(changed, encoding);
    if (!after || after->position()->clues != clues)
        return std::nullopt;
    return changed;
}

} // namespace crosshatch::internal
