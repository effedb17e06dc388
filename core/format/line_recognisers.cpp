#include "core/format/line_recognisers.h"

#include "core/exact/solver.h"
#include "core/format/cell_text.h"
#include "core/format/leftovers.h"
#include "core/format/packed_strings.h"
#include "core/format/progress.h"
#include "core/format/prose.h"
#include "core/format/solutions.h"

namespace crosshatch::internal {
namespace {

constexpr Characters wordSeparators(" \t\r\n|,;:=&/#\"'`()[]{}<>");
/// Those that no link or packed string holds.
constexpr Characters linkSeparators(" \t\r\n|,;\"'`()[]{}<>");

constexpr Characters fieldSeparators("\t\r\n,;\"");
constexpr Characters sentenceEnds(".?!");
constexpr Characters questionMark("?");

/// Such as 4.30021E+78: what is left of 81 digits, of which some may be leading zeros.
bool isRoundedNumber(std::string_view word)
{
    static constexpr Characters mantissaCharacters("0123456789.");
    if (word.size() < 5)
        return false;
    const std::string_view exponent = word.substr(word.size() - 4);
    return (exponent.starts_with("E+") || exponent.starts_with("e+")) && exponent[2] >= '6'
           && exponent[2] <= '8' && digitCharacters.has(exponent[3])
           && mantissaCharacters.hasAllOf(word.substr(0, word.size() - 4));
}

bool isMeantAsPuzzle(std::string_view word)
{
    if (word.size() < shortestPuzzleFragment)
        return false;
    if (!digitCharacters.hasAnyOf(word))
        return word.size() == Cell::count && word.find_first_not_of('.') == std::string_view::npos;
    const auto cells = static_cast<std::size_t>(std::count_if(
        word.begin(), word.end(), [](char each) { return cellCharacters.has(each); }));
    // The last is a puzzle with an unknown blank, such as the letter O. It must not pass for prose.
    return cells == word.size() || (word.size() >= shortestDamagedPuzzle && 2 * cells > word.size())
           || (word.size() == Cell::count && cells >= fewestCluesOfAnyPuzzle);
}

/// Stricter: it has the blanks of a puzzle, which an id, a checksum or a cut-off solution has not.
bool looksLikePuzzle(std::string_view word)
{
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(word, valueOfCell));
    const auto cells = static_cast<std::size_t>(
        std::ranges::count_if(word, [](char each) { return cellCharacters.has(each); }));
    const std::size_t others = word.size() - cells;
    const bool hasOddBlank = word.size() == Cell::count && digits == cells && others > 9;
    return isMeantAsPuzzle(word) && digits > 3
           && (hasOddBlank
               || (areMereSlips(others, word.size())
                   && hasBlanksOfPuzzle(cells - digits, word.size())));
}

/// A puzzle that separators would tear apart: one with spaces for blanks, or in even groups such
/// as rows between slashes.
std::optional<Grid> gridOfSpreadCells(std::string_view text)
{
    static constexpr Characters digitsAndSpaces("123456789 ");
    static constexpr Characters gaps(" /|");
    if (text.size() < Cell::count || !gaps.hasAnyOf(text))
        return std::nullopt;
    if (text.size() == Cell::count && digitsAndSpaces.hasAllOf(text)) {
        const Grid grid = gridOfCells(text);
        return isSound(grid) ? std::optional(grid) : std::nullopt;
    }
    std::string cells(gaps.takeToken(text));
    const std::size_t groupSize = cells.size();
    while (!gaps.hasAllOf(text) && cells.size() < Cell::count) {
        const std::string_view group = gaps.takeToken(text);
        if (group.size() != groupSize)
            return std::nullopt;
        cells += group;
    }
    if (groupSize == Cell::count || cells.size() != Cell::count || !gaps.hasAllOf(text)
        || !cellCharacters.hasAllOf(cells) || !digitCharacters.hasAnyOf(cells))
        return std::nullopt;
    return gridOfCells(cells);
}

/// Cells among which `+5` is an entry.
Content contentOfCells(const TidyLine& line, std::string_view text)
{
    Position position;
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size(); ++at, ++count) {
        const bool isEntry = text[at] == '+' && at + 1 < text.size() && valueOfCell(text[at + 1]);
        const char& cell = text[isEntry ? ++at : at];
        if (!cellCharacters.has(cell)) {
            const ParseError size = wrongCellCount(text.size());
            return size.kind == ParseError::Kind::OtherSize ? size
                                                            : strayCharacterError(line, cell);
        }
        if (count < Cell::count)
            (isEntry ? position.entries : position.clues)
                .setValue(Cell(static_cast<int>(count)), valueOfCell(cell));
    }
    if (count != Cell::count)
        return wrongCellCount(count);
    return position;
}

/// Reads items such as `436`: no 4 in row 3, column 6. Does nothing unless all are like that.
bool applyRemoved(std::string_view list, Content& content)
{
    static constexpr Characters separators(" \t,;");
    auto* position = std::get_if<Position>(&content);
    if (!position)
        return true;
    Table<Cell, DigitSet> removed;
    while (!separators.hasAllOf(list)) {
        const std::string_view item = separators.takeToken(list);
        if (item.size() != 3 || !std::ranges::all_of(item, valueOfCell))
            return false;
        removed[Cell::at(valueOfCell(item[1]) - 1, valueOfCell(item[2]) - 1)].insert(
            Digit::fromValue(valueOfCell(item[0])));
    }
    noteCandidatesExcept(removed, *position);
    return true;
}

/// Goes through the words of a line.
class WordReader {
public:
    WordReader(const TidyLine& line, Suspicion suspicion)
        : m_line(line)
        , m_suspicion(suspicion)
    {
    }

    std::vector<Record> read(std::string_view text)
    {
        for (std::string_view rest = text; !rest.empty();)
            readField(fieldSeparators.takeToken(rest), text);
        if (m_found.empty() && m_unreadable)
            add(*m_unreadable, text, Layout::PackedLine);
        // A solution must not take the place of a puzzle that went unread.
        if (!m_found.empty() && std::ranges::all_of(m_found, isFullGrid))
            for (std::string_view rest = text; !rest.empty();)
                if (const auto error = unreadPuzzleIn(m_line, fieldSeparators.takeToken(rest)))
                    add(*error, text, Layout::AnnotatedLine);
        // A full grid is its own solution.
        if (m_found.size() == 2 && isFullGrid(m_found[0])
            && m_found[0].content == m_found[1].content) {
            m_found.pop_back();
            m_hasLeftOutSolution = true;
        }
        if (dropSolutions(m_found, Kinship::Paired) || m_hasLeftOutSolution)
            m_found.front().isInColumns = m_found.front().hasRemark = true;
        shareSpan(m_found, m_line.raw().span);
        return std::move(m_found);
    }

private:
    void readField(std::string_view field, std::string_view text)
    {
        // A line of nothing but rows is read as a long row, which keeps the places of its cells.
        const bool isLongRow = field.size() > Cell::count && field.size() == m_line.text().size();
        if (!isLongRow && addSpread(field))
            return;
        while (!field.empty())
            readLink(linkSeparators.takeToken(field), text);
    }

    void readLink(std::string_view link, std::string_view text)
    {
        if (std::optional<Content> packed = unpackWord(link))
            return add(std::move(*packed), link, Layout::PackedLine);
        if (addSpread(link))
            return;
        for (std::string_view rest = link; !rest.empty();) {
            std::string_view word = wordSeparators.takeToken(rest);
            // Many question marks among cells are blanks. A few start a query or end a sentence.
            if (!areMereSlips(std::ranges::count(word, '?'), word.size())
                && cellCharacters.hasAllOf(word))
                readWord(word, text);
            else
                while (!word.empty())
                    readWord(questionMark.takeToken(word), text);
        }
        if (m_found.empty() && !m_unreadable)
            m_unreadable = unreadableCode(link);
    }

    bool addSpread(std::string_view text)
    {
        std::optional<Grid> grid = gridOfSpreadCells(text);
        if (!grid && !text.empty() && sentenceEnds.has(text.back())) {
            // The mark may end a sentence.
            grid = gridOfSpreadCells(text.substr(0, text.size() - 1));
            grid = grid && isSound(*grid) ? grid : std::nullopt;
        }
        if (grid)
            add(Position{.clues = *grid}, text, Layout::PackedLine);
        return grid.has_value();
    }

    void readWord(std::string_view word, std::string_view text)
    {
        word = withoutPunctuation(word, text);
        if (mayEndInFullStop(word, text))
            return add(ParseError{.kind = ParseError::Kind::AmbiguousStop}, word, Layout::BareLine);
        const bool isRounded = isRoundedNumber(word);
        if (!isRounded && !isMeantAsPuzzle(word))
            return;
        Content content = isRounded ? ParseError{.kind = ParseError::Kind::RoundedToNumber}
                                    : contentOfCells(m_line, word);
        const bool isDamaged = std::holds_alternative<ParseError>(content);
        const bool isPlausible =
            !isDamaged || looksLikePuzzle(word) || (isRounded && m_found.empty());
        if (!isPlausible && (!m_found.empty() || m_suspicion == Suspicion::Low)) {
            m_hasLeftOutSolution = !m_found.empty();
            return;
        }
        const bool hasEntries = !isDamaged && word.size() > Cell::count;
        if (std::string_view after = text.substr(word.data() + word.size() - text.data());
            after.starts_with(':') && (hasEntries || after.find(' ') == 4)) {
            const std::string_view list =
                after.substr(1, after.find_first_not_of("0123456789 ", 1) - 1);
            // One number, or any after mere clues, may as well be a note.
            if (!applyRemoved(list, content) && hasEntries
                && spaceCharacters.hasAnyOf(spaceCharacters.trim(list)))
                content = ParseError{.kind = ParseError::Kind::DamagedProgress};
        }
        add(std::move(content), word, hasEntries ? Layout::PackedLine : Layout::BareLine);
        m_startsWithId = !isPlausible;
    }

    void add(Content content, std::string_view word, Layout layout)
    {
        Record record = recordOfLine(m_line.raw(), std::move(content), layout);
        // What came first was an id or a checksum after all.
        if (std::exchange(m_startsWithId, false) && record.position() && !isFullGrid(record))
            m_found.clear();
        const std::string_view text = m_line.text();
        if (m_found.size() < 2 && word.size() < m_line.trimmed().size()) {
            const auto at = static_cast<std::size_t>(word.data() - text.data());
            record.hasRemark =
                std::ranges::any_of(text.substr(0, at), isLetterOrDigit)
                || std::ranges::any_of(text.substr(at + word.size()), isLetterOrDigit);
            record.isInColumns = text.find_first_of(",;\t", text.find_first_not_of('\t')) < at;
            if (layout == Layout::BareLine)
                record.layout = Layout::AnnotatedLine;
        }
        if (layout == Layout::BareLine && record.position() && m_suspicion == Suspicion::High) {
            record.cellOffsets.resize(word.size());
            std::ranges::transform(word, record.cellOffsets.begin(),
                                   [this](const char& cell) { return m_line.offsetOf(cell); });
        }
        m_found.push_back(std::move(record));
    }

    const TidyLine& m_line;
    Suspicion m_suspicion;
    std::vector<Record> m_found;
    std::optional<ParseError> m_unreadable;
    bool m_startsWithId = false;
    bool m_hasLeftOutSolution = false;
};

} // namespace

Record recordOfLine(const RawLine& line, Content content, Layout layout)
{
    if (auto* error = std::get_if<ParseError>(&content))
        error->line = line.number;
    return {
        .content = std::move(content), .layout = layout, .line = line.number, .span = line.span};
}

Record embeddedRecord(Content content, LineNumber line)
{
    return recordOfLine({.number = line}, std::move(content), Layout::Embedded);
}

ParseError strayCharacterError(const TidyLine& line, const char& character)
{
    const TidyLine::Origin origin = line.originOf(character);
    return {.kind = ParseError::Kind::StrayCharacter,
            .column = origin.column,
            .detail = origin.character};
}

std::optional<Record> libraryRecord(const TidyLine& line)
{
    std::string_view rest = line.trimmed();
    if (!rest.starts_with(':') || std::count(rest.begin(), rest.end(), ':') < 6)
        return std::nullopt;
    for (int skipped = 0; skipped < 3; ++skipped)
        takeField(rest, ':');

    Content content = contentOfCells(line, spaceCharacters.trim(takeField(rest, ':')));
    if (!applyRemoved(takeField(rest, ':'), content))
        content = ParseError{.kind = ParseError::Kind::DamagedProgress};
    Record record = recordOfLine(line.raw(), std::move(content), Layout::PackedLine);
    record.hasRemark = true;
    return record;
}

std::vector<Record> wordRecords(const TidyLine& line, std::string_view text, Suspicion suspicion)
{
    return WordReader(line, suspicion).read(text);
}

std::vector<Record> recordsOfLongRow(const RawLine& line, const GridRow& row)
{
    std::span<const Field> fields = row.fields;
    while (!fields.empty() && fields.front().isWord())
        fields = fields.subspan(1);
    while (!fields.empty() && fields.back().isWord())
        fields = fields.first(fields.size() - 1);
    // An index, from 0 or 1, counts the lines below the header.
    if (fields.size() % Cell::count == 1 && line.number > 1 && fields.size() == row.fields.size()
        && (fields.front().number == line.number - 1 || fields.front().number == line.number - 2))
        fields = fields.subspan(1);
    else if (fields.size() % Cell::count == 1 && fields.back().kind == Field::Kind::Empty
             && row.cellCount() % Cell::count == 0)
        fields = fields.first(fields.size() - 1);

    constexpr int longestBadRow = 40;
    if (fields.size() % Cell::count != 0 || row.cellCount() == 0) {
        if (row.cellCount() <= longestBadRow || row.count(Field::Kind::Empty) > 2)
            return {};
        return {recordOfLine(line, wrongCellCount(fields.size()))};
    }
    std::vector<Record> found;
    for (; !fields.empty(); fields = fields.subspan(Cell::count)) {
        Record& record =
            found.emplace_back(recordOfLine(line, contentOf(fields.first(Cell::count))));
        for (const Field& field : fields.first(Cell::count))
            record.cellOffsets.push_back(field.offset);
        record.isInColumns = record.hasRemark = row.size() > Cell::count + 1 || row.hasRemark;
    }
    dropSolutions(found, Kinship::Paired);
    shareSpan(found, line.span);
    return found;
}

} // namespace crosshatch::internal
