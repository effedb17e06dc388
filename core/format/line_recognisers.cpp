#include "core/format/line_recognisers.h"

#include "core/format/cell_text.h"
#include "core/format/progress.h"

namespace crosshatch::internal {
namespace {

constexpr Characters wordSeparators(" \t|,;:=&?/#\"'()[]<>");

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
    constexpr std::size_t shortestFragment = 20;
    constexpr std::size_t shortestDamaged = 60;
    constexpr std::size_t fewestClues = 17;
    if (word.size() < shortestFragment)
        return false;
    if (!digitCharacters.hasAnyOf(word))
        return word.size() == Cell::count && word.find_first_not_of('.') == std::string_view::npos;
    const auto cells = static_cast<std::size_t>(std::count_if(
        word.begin(), word.end(), [](char each) { return cellCharacters.has(each); }));
    // The last is a puzzle with an unknown blank, such as the letter O. It must not pass for prose.
    return cells == word.size() || (word.size() >= shortestDamaged && 2 * cells > word.size())
           || (word.size() == Cell::count && cells >= fewestClues);
}

ParseError wrongCellCount(std::size_t count)
{
    if (count == 256)
        return {.kind = ParseError::Kind::OtherSize, .detail = 16};
    return {.kind = ParseError::Kind::WrongCellCount, .detail = static_cast<std::int64_t>(count)};
}

Record recordOfWord(const TidyLine& line, std::string_view word)
{
    const Layout layout = word == line.trimmed() ? Layout::BareLine : Layout::AnnotatedLine;
    if (isRoundedNumber(word))
        return recordOfLine(line.raw(), {.kind = ParseError::Kind::RoundedToNumber}, layout);
    const auto stray =
        std::find_if(word.begin(), word.end(), [](char each) { return !cellCharacters.has(each); });
    if (stray != word.end() && word.size() != 256)
        return recordOfLine(line.raw(), strayCharacterError(line, *stray), layout);
    if (word.size() != Cell::count)
        return recordOfLine(line.raw(), wrongCellCount(word.size()), layout);
    return recordOfLine(line.raw(), Position{.clues = gridOfCells(word)}, layout);
}

/// `word`, unless it is a full grid and `rest` holds the same with some cells blanked: then the
/// solution's column merely comes before the puzzle's.
std::string_view puzzleBehind(std::string_view word, std::string_view rest)
{
    if (word.size() != Cell::count || !std::all_of(word.begin(), word.end(), valueOfCell))
        return word;
    const auto agree = [](char solved, char given) {
        return given == solved || (cellCharacters.has(given) && valueOfCell(given) == 0);
    };
    while (!rest.empty()) {
        const std::string_view later = wordSeparators.takeToken(rest);
        if (later != word && std::any_of(later.begin(), later.end(), valueOfCell)
            && std::equal(word.begin(), word.end(), later.begin(), later.end(), agree))
            return later;
    }
    return word;
}

/// Reads items such as `436`: no 4 in row 3, column 6.
Table<Cell, DigitSet> removedCandidates(std::string_view list)
{
    Table<Cell, DigitSet> removed;
    while (!list.empty()) {
        const std::string_view item = spaceCharacters.takeToken(list);
        if (item.size() == 3 && std::all_of(item.begin(), item.end(), valueOfCell))
            removed[Cell::at(valueOfCell(item[1]) - 1, valueOfCell(item[2]) - 1)].insert(
                Digit::fromValue(valueOfCell(item[0])));
    }
    return removed;
}

} // namespace

Record recordOfLine(const RawLine& line, const Position& position, Layout layout)
{
    return {.content = position, .layout = layout, .line = line.number, .span = line.span};
}

Record recordOfLine(const RawLine& line, ParseError error, Layout layout)
{
    error.line = line.number;
    return {.content = error, .layout = layout, .line = line.number, .span = line.span};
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

    Position position;
    std::size_t count = 0;
    const std::string_view grid = spaceCharacters.trim(takeField(rest, ':'));
    for (std::size_t at = 0; at < grid.size(); ++at, ++count) {
        const bool isEntry = grid[at] == '+' && at + 1 < grid.size() && valueOfCell(grid[at + 1]);
        const char& cell = grid[isEntry ? ++at : at];
        if (!cellCharacters.has(cell))
            return recordOfLine(line.raw(), strayCharacterError(line, cell), Layout::PackedLine);
        if (count < Cell::count)
            (isEntry ? position.entries : position.clues)
                .setValue(Cell(static_cast<int>(count)), valueOfCell(cell));
    }
    if (count != Cell::count)
        return recordOfLine(line.raw(), wrongCellCount(count), Layout::PackedLine);
    noteCandidatesExcept(removedCandidates(takeField(rest, ':')), position);
    return recordOfLine(line.raw(), position, Layout::PackedLine);
}

std::optional<Record> oneLineRecord(const TidyLine& line)
{
    for (std::string_view rest = line.text(); !rest.empty();) {
        const std::string_view word = wordSeparators.takeToken(rest);
        if (isRoundedNumber(word) || isMeantAsPuzzle(word))
            return recordOfWord(line, puzzleBehind(word, rest));
    }
    return std::nullopt;
}

Record joinedRecord(const TidyLine& line, std::string_view cells)
{
    if (cells.size() != Cell::count)
        return recordOfLine(line.raw(), wrongCellCount(cells.size()));
    return recordOfLine(line.raw(), Position{.clues = gridOfCells(cells)}, Layout::BareLine);
}

} // namespace crosshatch::internal
