#include "core/format/bracket.h"

#include "core/format/line_recognisers.h"
#include "core/format/solutions.h"
#include "core/format/table.h"
#include "core/format/vocabulary.h"

namespace crosshatch::internal {
namespace {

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

void Bracket::addPlainValue(Field field, LineNumber valueLine)
{
    wordCount += field.isWord() && (field.number < 0 || field.number > largestSide) ? 1 : 0;
    if (fieldCount++ >= mostListed)
        return;
    if (std::exchange(isAfterBreak, false))
        rowStarts.emplace_back(fields.size(), valueLine);
    fields.push_back(std::move(field));
}

bool Bracket::isNextIndex(std::string_view memberKey) const
{
    const int next = static_cast<int>(std::min(fieldCount, mostListed));
    return numberWithin(memberKey, next, next + 1).has_value();
}

bool Bracket::isEmpty() const
{
    return fieldCount == 0 && rows.empty() && found.empty() && !hasKeys && !hasLists;
}

bool Bracket::isList() const
{
    // A list may start with a type's name, and have a constant such as EMPTY here and there.
    constexpr std::size_t valuesPerWord = 4;
    const std::size_t mostWords = 1 + fieldCount / valuesPerWord;
    return !hasKeys && (wordCount <= mostWords || !rows.empty());
}

bool Bracket::isRow() const
{
    // Arguments such as `(board, 0, 0)` are no row, but nine cells with a slip or two are.
    constexpr std::size_t shortestRow = 3;
    constexpr std::size_t valuesPerWord = 3;
    return fields.size() >= shortestRow && fields.size() <= largestSide
           && valuesPerWord * wordCount < fieldCount;
}

bool Bracket::wrapsRows(bool isOutermost) const
{
    return !hasKeys && (rows.size() == 1 || (rows.size() == 3 && !isOutermost))
           && resembleGrid(rows);
}

bool Bracket::isMeantAsFlatPuzzle(bool isCutOff) const
{
    if (fieldCount < shortestPuzzleFragment || !areMereSlips(wordCount, fieldCount))
        return false;
    // Numbers above 9 belong to a larger grid, or else to a list of something else.
    const auto nonCells = static_cast<std::size_t>(std::ranges::count_if(fields, &Field::isWord));
    if (!areMereSlips(nonCells, fieldCount))
        return wrongCellCount(fieldCount).kind == ParseError::Kind::OtherSize;
    const auto blanks =
        static_cast<std::size_t>(std::ranges::count(fields, Field::Kind::Blank, &Field::kind));
    return isCutOff || fieldCount >= shortestDamagedPuzzle || hasBlanksOfPuzzle(blanks, fieldCount);
}

std::vector<GridRow> Bracket::rowsOfFlatList() const
{
    std::vector<GridRow> lines;
    for (std::size_t index = 0; index < rowStarts.size(); ++index) {
        const std::size_t end =
            index + 1 < rowStarts.size() ? rowStarts[index + 1].first : fields.size();
        const auto part = std::span(fields).first(end).subspan(rowStarts[index].first);
        lines.push_back({.fields = {part.begin(), part.end()}, .line = rowStarts[index].second});
    }
    return lines;
}

void Bracket::readFlatList(bool isCutOff)
{
    if (placedCells.size() > 9) {
        found.push_back(embeddedRecord(CellObject::gridOf(placedCells), line));
        return;
    }
    if (!isMeantAsFlatPuzzle(isCutOff))
        return;
    // Where it is set out in rows of nine, a cell too many in one must not make up for another.
    std::vector<GridRow> lines = rowsOfFlatList();
    if (lines.size() == 9 && std::ranges::count(lines, 9, &GridRow::size) > 9 / 2)
        rows = std::move(lines);
    else
        found.push_back(embeddedRecord(
            fieldCount == Cell::count ? contentOf(fields) : wrongCellCount(fieldCount), line));
    fields.clear();
}

void Bracket::readRows(bool isCutOff)
{
    const std::vector<GridRow> table = std::exchange(rows, {});
    // An object may well have a few members that happen to be lists of nine numbers.
    const int fewest = isCutOff ? 1 : hasKeys ? fewestRowsOfDamagedGrid : 2;
    if (std::ssize(table) < fewest || !resembleGrid(table))
        return;
    for (Record& record : gridsInTable(table)) {
        record.cellOffsets = {};
        record.layout = Layout::Embedded;
        undoBoxOrder(record);
        found.push_back(std::move(record));
    }
}

/// As R does by default, and pandas when it writes a data frame as an object of objects.
bool Bracket::listsColumns() const
{
    return (holdsVector && !hasTrue && vocabulary::shapesVector(name)) || name == "cbind"
           || (holdsMatrix && name == "t") || (hasKeys && holdsNumberedRows);
}

void Bracket::interpretFound()
{
    const bool isPair = (hasKeys || found.size() == 2) && !hasLists;
    dropSolutions(found, isPair ? Kinship::Paired : Kinship::Listed);
    if (listsColumns())
        std::ranges::for_each(found, transpose);
    if (vocabulary::namesPlayersNotes(key))
        std::erase_if(found, [](const Record& record) {
            return record.error() || !record.position()->clues.clashes().empty();
        });
    if (found.size() == 1 && !hasLists && found.front().position() && found.front().title.empty())
        found.front().title = title;
    if (isVariant && !found.empty())
        found = {embeddedRecord(ParseError{.kind = ParseError::Kind::Variant}, line)};
}

} // namespace crosshatch::internal
