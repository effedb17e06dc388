#include "core/format/string_value.h"

#include "core/exact/solver.h"
#include "core/format/cell_text.h"
#include "core/format/line_recognisers.h"
#include "core/format/row_recognisers.h"
#include "core/format/text_reader.h"

namespace crosshatch::internal {
namespace {

/// The cells of a text that is nothing but rows and rules.
std::string cellsOfDrawing(std::string_view text)
{
    static constexpr Characters lineEnds("\r\n");
    std::string cells;
    while (!text.empty())
        if (const std::string_view row = lineEnds.takeToken(text); !isRuleLine(row)) {
            const std::string more = joinedCells(row);
            if (more.empty())
                return {};
            cells += more;
        }
    return cells;
}

bool hasDigitsOfPuzzle(std::string_view text)
{
    return std::ranges::count_if(text, valueOfCell) >= fewestCluesOfAnyPuzzle;
}

} // namespace

std::vector<Record> recordsInString(const TidyLine& line, std::string_view text)
{
    constexpr std::size_t shortestCode = 7;
    const LineNumber number = line.raw().number;
    if (text.size() < shortestCode || isRuleLine(text))
        return {};
    if (text.size() == Cell::count && cellCharacters.hasAllOf(text))
        return {embeddedRecord(Position{.clues = gridOfCells(text)}, number)};

    // Three or more lines may wrap one puzzle, in words that are each too short for one.
    const std::string lines = withRealLineEnds(text);
    const std::string cells = cellsOfDrawing(lines);
    if (cells.size() == Cell::count)
        return {embeddedRecord(Position{.clues = gridOfCells(cells)}, number)};
    const bool hasRows = std::ranges::count(lines, '\n') >= 8;
    std::vector<Record> records;
    if (!hasRows)
        records = wordRecords(line, text, Suspicion::Low);
    if (records.empty() && text.size() >= Cell::count && hasDigitsOfPuzzle(text))
        records = recordsInInnerText(lines, number);
    if (records.empty() && hasRows)
        records = wordRecords(line, text, Suspicion::Low);
    if (records.empty() && cells.size() > shortestDamagedPuzzle && cells.size() < text.size())
        records = {embeddedRecord(wrongCellCount(cells.size()), number)};
    return records;
}

std::vector<Record> recordsInInnerText(std::string_view text, LineNumber line)
{
    AllRecords inner;
    TextReader reader(inner);
    reader.startAt(Encoding::Utf8);
    reader.feed(text);
    reader.finish();

    const bool hasRows = std::ranges::count(text, '\n') >= fewestRowsOfDamagedGrid;
    const auto isWorthTelling = [hasRows](const ParseError& error) {
        using Kind = ParseError::Kind;
        return error.kind == Kind::UnreadGrid || error.kind == Kind::SolutionOnly
               || error.kind == Kind::DamagedProgress
               || (hasRows && error.kind == Kind::WrongRowCount
                   && error.detail >= fewestRowsOfDamagedGrid)
               || (hasRows && error.kind == Kind::WrongRowLength)
               || (hasRows && error.kind == Kind::WrongCellCount
                   && error.detail >= std::int64_t{shortestDamagedPuzzle});
    };
    std::vector<Record> records;
    for (Record& record : inner.found)
        if (record.position() || isWorthTelling(*record.error()))
            records.push_back(embeddedRecord(std::move(record.content), line));
    return records;
}

std::string withRealLineEnds(std::string_view text)
{
    std::string real;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view pair = text.substr(at, 2);
        if (pair == "\\n" || pair == "\\r" || pair == "\\t") {
            real += pair == "\\n" ? "\n" : pair == "\\t" ? "\t" : "\r";
            ++at;
        } else if (pair == "\\\\") {
            real += pair;
            ++at;
        } else {
            real += text[at];
        }
    }
    return real;
}

bool mayEncodePuzzle(std::string_view text)
{
    // Timestamps, UUIDs and checksums have digits too.
    static constexpr Characters idCharacters("0123456789abcdefABCDEF-");
    constexpr std::size_t longestTimestamp = 40;
    return text.size() > longestTimestamp && hasDigitsOfPuzzle(text)
           && !idCharacters.hasAllOf(text);
}

} // namespace crosshatch::internal
