#include "core/format/nested_values.h"

#include "core/format/cell_text.h"
#include "core/format/line_recognisers.h"
#include "core/format/row_recognisers.h"
#include "core/format/solutions.h"
#include "core/format/table.h"

namespace crosshatch::internal {
namespace {

constexpr std::size_t mostListed = 256;
constexpr std::size_t mostWaitingRows = 9 * 4096;

Record embedded(Content content, LineNumber line)
{
    return recordOfLine({.number = line}, std::move(content), Layout::Embedded);
}

/// The cells of a grid that is drawn within one string, whose line ends may be written as `\n`.
std::string cellsOfDrawing(std::string_view text)
{
    std::string cells;
    for (std::size_t begin = 0, at = 0; at <= text.size(); ++at) {
        const bool isEscape = text.substr(at, 2) == "\\n" || text.substr(at, 2) == "\\r";
        if (at < text.size() && !isEscape && text[at] != '\n' && text[at] != '\r')
            continue;
        if (const std::string_view row = text.substr(begin, at - begin); !isRuleLine(row)) {
            const std::string more = joinedCells(row);
            if (more.empty())
                return {};
            cells += more;
        }
        at += isEscape ? 1 : 0;
        begin = at + 1;
    }
    return cells;
}

/// Whether most of the rows are as long as a grid's, or they make a square.
bool resembleGrid(std::span<const GridRow> rows)
{
    const auto countOf = [rows](int shortest, int longest) {
        return std::ranges::count_if(rows, [=](const GridRow& row) {
            return row.size() >= shortest && row.size() <= longest;
        });
    };
    const int side = static_cast<int>(rows.size());
    return 2 * countOf(8, 10) >= side || (side % 2 == 0 && side > 2 && countOf(side, side) == side);
}

void transpose(Record& record)
{
    if (auto* position = std::get_if<Position>(&record.content)) {
        const Grid before = position->clues;
        for (Cell cell : CellSet::all())
            position->clues.set(cell, before[Cell::at(cell.column(), cell.row())]);
    }
}

} // namespace

void NestedValues::setKey(std::string_view key)
{
    m_key = key.substr(0, mostListed);
    m_levels.back().hasKeys = true;
}

/// The key of the value at hand. `isSet` says whether that value is true, or has content.
std::string NestedValues::takeKey(bool isSet)
{
    if (isSet
        && isOneOf(m_key, {"diagonal", "diagonal+", "diagonal-", "antiknight", "antiking",
                           "nonconsecutive"}))
        m_levels.back().isVariant = true;
    return std::exchange(m_key, {});
}

void NestedValues::open(char bracket, LineNumber line, std::string_view name)
{
    m_levels.push_back(
        {.bracket = bracket, .line = line, .key = takeKey(false), .name = std::string(name)});
}

void NestedValues::close()
{
    if (depth() > 0)
        closeLevel(false);
}

bool NestedValues::isInList() const
{
    const Level& level = m_levels.back();
    return depth() > 0 && !level.hasKeys
           && (4 * level.wordCount <= level.fieldCount + 4 || !level.rows.empty());
}

void NestedValues::addField(Field field, LineNumber line)
{
    Level& level = m_levels.back();
    if (field.kind == Field::Kind::Empty)
        field.kind = Field::Kind::Blank;
    if (const std::string key = takeKey(false); !key.empty() || depth() == 0) {
        level.cell.set(key, field);
        return;
    }
    level.wordCount += field.isWord() && (field.number < 0 || field.number > 25) ? 1 : 0;
    if (level.fieldCount++ >= mostListed)
        return;
    if (std::exchange(level.isAfterBreak, false))
        level.rowStarts.emplace_back(level.fields.size(), line);
    level.fields.push_back(std::move(field));
}

void NestedValues::addBoolean(bool value)
{
    Level& level = m_levels.back();
    level.cell.set(takeKey(value), value);
    level.hasTrue = level.hasTrue || value;
}

void NestedValues::breakRow()
{
    m_levels.back().isAfterBreak = true;
}

void NestedValues::addString(const TidyLine& line, std::string_view text)
{
    const LineNumber number = line.raw().number;
    if (text.size() == Cell::count && cellCharacters.hasAllOf(text)) {
        addRecord(embedded(Position{.clues = gridOfCells(text)}, number));
        return;
    }
    if (isOneOf(m_key, {"variant", "type"}) && mentions(text, {"killer", "jigsaw", "diagonal"}))
        m_levels.back().isVariant = true;
    std::vector<Record> records;
    std::string cells;
    if (text.size() >= 7) {
        cells = cellsOfDrawing(text);
        // Three or more lines may wrap one puzzle, in words that are each too short for one.
        if (cells.size() != Cell::count)
            records = wordRecords(line, text, Suspicion::Low);
    }
    const bool isDrawing = cells.size() > 60 && cells.size() < text.size() && records.empty();
    if (cells.size() == Cell::count)
        records = {embedded(Position{.clues = gridOfCells(cells)}, number)};
    else if (isDrawing)
        records = {embedded(wrongCellCount(cells.size()), number)};
    for (Record& record : records)
        addRecord(std::move(record));
    if (!records.empty())
        return;

    // Under a key, anything but nine cells is more likely an id or a date than a damaged row.
    const bool isRow = m_key.empty()
                           ? cells.size() >= 7 && cells.size() <= 11
                           : cells.size() == 9 && !mentions(m_key, {"id", "seed", "time"});
    if (isRow && !isDateOrCount(text, 0)) {
        GridRow row = joinedRow(line, text);
        row.line = number;
        addRow(std::move(row));
    } else {
        addField(Field::ofText(line, text), number);
    }
}

void NestedValues::addRow(GridRow row)
{
    m_key.clear();
    m_finds += row.size() >= 7 ? 1 : 0;
    row.isEmbedded = true;
    Level& level = m_levels.back();
    level.rows.push_back(std::move(row));
    if (level.rows.size() == mostWaitingRows && depth() > 0)
        readRows(level, false);
}

void NestedValues::addRecord(Record record)
{
    constexpr std::size_t mostWaitingRecords = 64;
    m_key.clear();
    ++m_finds;
    record.layout = Layout::Embedded;
    const auto listsSolutions = [](const Level& level) {
        return mentions(level.key, {"solutions", "answers"});
    };
    if (isFullGrid(record) && std::ranges::any_of(m_levels, listsSolutions)) {
        if (!m_hasOtherRecord)
            m_listedSolutions.push_back(record.position()->clues);
        return;
    }
    m_hasOtherRecord = true;
    m_levels.back().found.push_back(std::move(record));
    if (m_levels.back().found.size() >= mostWaitingRecords)
        passOn(2);
}

/// The last few records stay, so that they can still be paired with what follows.
void NestedValues::passOn(std::size_t kept)
{
    for (Level& level : m_levels) {
        dropSolutions(level.found, Kinship::Listed);
        const std::size_t staying =
            &level == &m_levels.back() ? std::min(kept, level.found.size()) : 0;
        const auto end = level.found.end() - static_cast<std::ptrdiff_t>(staying);
        std::for_each(level.found.begin(), end,
                      [this](const Record& record) { m_sink.add(record); });
        level.found.erase(level.found.begin(), end);
    }
}

void NestedValues::flush()
{
    passOn(0);
}

void NestedValues::finish()
{
    while (depth() > 0)
        closeLevel(true);
    flush();
    if (!m_hasOtherRecord)
        for (const Grid& grid : m_listedSolutions)
            m_sink.add(embedded(Position{.clues = grid}, 1));
    m_listedSolutions = {};
}

void NestedValues::readRows(Level& level, bool isCutOff)
{
    const std::vector<GridRow> rows = std::exchange(level.rows, {});
    // An object may well have a few members that happen to be lists of nine numbers.
    const std::size_t fewest = isCutOff ? 1 : level.hasKeys ? 5 : 2;
    if (rows.size() < fewest || !resembleGrid(rows))
        return;
    for (Record& record : gridsInTable(rows)) {
        record.cellOffsets = {};
        // These are the level itself, not items of it, so its key does not make them solutions.
        record.layout = Layout::Embedded;
        m_hasOtherRecord = m_hasOtherRecord || !isFullGrid(record);
        level.found.push_back(std::move(record));
    }
}

/// The level's plain values may be a whole puzzle.
void NestedValues::readFlatList(bool isCutOff)
{
    Level& level = m_levels.back();
    if (level.placedCells.size() > 9) {
        level.found.push_back(embedded(CellObject::gridOf(level.placedCells), level.line));
        return;
    }
    const std::size_t count = level.fieldCount;
    if (count < 20 || 8 * level.wordCount > count)
        return;
    const auto blanks = static_cast<std::size_t>(
        std::ranges::count(level.fields, Field::Kind::Blank, &Field::kind));
    const auto numbers =
        static_cast<std::size_t>(std::ranges::count_if(level.fields, &Field::isWord));
    const bool isOtherSize = wrongCellCount(count).kind == ParseError::Kind::OtherSize;
    if ((8 * numbers > count && !isOtherSize) || (count < 60 && 4 * blanks < count && !isCutOff))
        return;

    // Where it is set out in rows of nine, a cell too many in one must not make up for another.
    std::vector<GridRow> rows;
    for (std::size_t index = 0; index < level.rowStarts.size(); ++index) {
        const std::size_t end = index + 1 < level.rowStarts.size()
                                    ? level.rowStarts[index + 1].first
                                    : level.fields.size();
        const auto fields =
            std::span(level.fields).first(end).subspan(level.rowStarts[index].first);
        rows.push_back(
            {.fields = {fields.begin(), fields.end()}, .line = level.rowStarts[index].second});
    }
    const auto nines = std::ranges::count(rows, 9, &GridRow::size);
    if (rows.size() == 9 && nines > 4)
        level.rows = std::move(rows);
    else
        level.found.push_back(embedded(
            count == Cell::count ? contentOf(level.fields) : wrongCellCount(count), level.line));
    level.fields.clear();
}

/// What the level's name, key and other members say about the records in it.
void NestedValues::interpretFound(Level& level)
{
    dropSolutions(level.found, (level.hasKeys || level.found.size() == 2) && !level.hasLists
                                   ? Kinship::Paired
                                   : Kinship::Listed);
    // R fills a matrix column by column unless it is told otherwise.
    if ((level.holdsVector && !level.hasTrue
         && isOneOf(level.name, {"matrix", "structure", "array"}))
        || level.name == "t")
        std::ranges::for_each(level.found, transpose);
    if (isOneOf(level.key,
                {"notes", "candidates", "pencilmarks", "marks", "earmarks", "moves", "history"}))
        std::erase_if(level.found, [](const Record& record) {
            return record.error() || !record.position()->clues.clashes().empty();
        });
    if (level.isVariant && !level.found.empty())
        level.found = {embedded(ParseError{.kind = ParseError::Kind::Variant}, level.line)};
}

void NestedValues::closeLevel(bool isCutOff)
{
    m_key.clear();
    readFlatList(isCutOff);
    Level level = std::move(m_levels.back());
    m_levels.pop_back();
    Level& outer = m_levels.back();

    // Brackets around one row, or around a band of three, add nothing.
    const bool wrapsRows = !isCutOff && !level.hasKeys
                           && (level.rows.size() == 1 || (level.rows.size() == 3 && depth() > 0));
    if (wrapsRows && resembleGrid(level.rows))
        for (GridRow& row : std::exchange(level.rows, {}))
            addRow(std::move(row));
    const bool isEmpty = level.fieldCount == 0 && level.rows.empty() && level.found.empty()
                         && !level.hasKeys && !level.hasLists;
    readRows(level, isCutOff);
    interpretFound(level);

    if (!isEmpty
        && isOneOf(level.key,
                   {"cages", "killercage", "regions", "thermometer", "thermos", "arrow", "arrows"}))
        outer.isVariant = depth() > 0;
    outer.holdsVector = level.name == "c" || outer.holdsVector;
    outer.hasLists = outer.hasLists || level.found.size() > 1
                     || (level.found.empty() && !outer.hasKeys && level.hasKeys);
    outer.cell.set(level.key, level.fields);
    if (level.found.size() > 1 && mentions(level.key, {"solutions", "answers"}) && m_hasOtherRecord)
        std::erase_if(level.found, isFullGrid);

    const std::optional<Field> cell = level.cell.field();
    if (!level.found.empty()) {
        for (Record& record : level.found)
            addRecord(std::move(record));
    } else if (cell && level.key.empty()) {
        if (level.cell.hasPlace() && outer.placedCells.size() < mostListed)
            outer.placedCells.push_back(level.cell);
        addField(*cell, level.line);
    } else if (level.bracket == '{' && isEmpty && level.key.empty()) {
        addField({}, level.line);
    } else if (level.bracket == '(' && level.fields.size() == 1) { // As in `Some(5)`.
        addField(level.fields.front(), level.line);
    } else if (level.fields.size() >= 3 && level.fields.size() < 26
               && 3 * level.wordCount < level.fieldCount) {
        addRow({.fields = std::move(level.fields), .line = level.rowStarts.front().second});
    }
}

} // namespace crosshatch::internal
