#include "core/format/row_recognisers.h"

#include "core/format/cell_text.h"
#include "core/format/tidy_line.h"

namespace crosshatch::internal {
namespace {

constexpr Characters rowSeparators(" \t|!:+,;[](){}>\"'");

/// One cell for each field. Empty unless every field is empty or one cell, and there are few.
std::string cellsOfFields(std::string_view text, char separator)
{
    static constexpr Characters padding(" \"");
    constexpr std::size_t mostFields = 10;
    std::string cells;
    // Where the last field is empty, only the separator before it shows that it is there.
    for (bool hasField = true; hasField;) {
        hasField = text.find(separator) != std::string_view::npos;
        std::string_view field = padding.trim(takeField(text, separator));
        // A data frame writes a column with gaps as fractions.
        if (field.size() == 3 && field.ends_with(".0") && digitCharacters.has(field.front()))
            field.remove_suffix(2);
        if (field.size() > 1 || !cellCharacters.hasAllOf(field) || cells.size() == mostFields)
            return {};
        cells += field.empty() ? '.' : field.front();
    }
    return cells;
}

std::optional<GridRow::Square> squareOfGroup(std::string_view group)
{
    const bool isEntry = group.size() == 2 && group.front() == 'u';
    const std::optional<DigitSet> digits = digitsOfGroup(group.substr(isEntry ? 1 : 0));
    if (!digits || digits->empty())
        return std::nullopt;
    if (digits->hasSeveral())
        return GridRow::Square{.notes = *digits};
    return GridRow::Square{static_cast<std::uint8_t>(digits->first().value()), isEntry};
}

constexpr bool isLetterOrDigit(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z')
           || digitCharacters.has(character) || character == TidyLine::otherLetter;
}

bool isDate(std::string_view word, char separator)
{
    const auto isYear = [](std::string_view part) {
        return part.size() == 4 && (part.starts_with("19") || part.starts_with("20"));
    };
    const auto isDayOrMonth = [](std::string_view part) {
        return part.size() == 1 || part.size() == 2;
    };
    const std::string_view first = takeField(word, separator);
    const std::string_view middle = takeField(word, separator);
    return digitCharacters.hasAllOf(first) && digitCharacters.hasAllOf(middle)
           && digitCharacters.hasAllOf(word) && isDayOrMonth(middle)
           && ((isYear(first) && isDayOrMonth(word)) || (isDayOrMonth(first) && isYear(word)));
}

} // namespace

GridRow GridRow::ofCells(std::string_view cells)
{
    GridRow row{.length = static_cast<int>(cells.size())};
    if (cells.size() == row.squares.size())
        for (std::size_t column = 0; column < cells.size(); ++column)
            row.squares[column].value = static_cast<std::uint8_t>(valueOfCell(cells[column]));
    return row;
}

std::optional<GridRow> spreadsheetRow(std::string_view text)
{
    for (char separator : {'\t', ',', ';'})
        if (const std::string cells = cellsOfFields(text, separator); cells.size() >= 8)
            return GridRow::ofCells(cells);
    return std::nullopt;
}

std::optional<GridRow> candidateRow(std::string_view text)
{
    GridRow row;
    for (GridRow::Square& square : row.squares) {
        const std::optional<GridRow::Square> found = squareOfGroup(rowSeparators.takeToken(text));
        if (!found)
            return std::nullopt;
        square = *found;
    }
    return rowSeparators.hasAllOf(text) ? std::optional(row) : std::nullopt;
}

std::string joinedCells(std::string_view text)
{
    std::string cells;
    for (char character : text) {
        if (cellCharacters.has(character))
            cells += character;
        else if (!rowSeparators.has(character))
            return {};
    }
    return cells;
}

bool isRuleLine(std::string_view text)
{
    constexpr std::size_t absent = std::string_view::npos;
    // Dots and stars are blanks, but also the corners of frames.
    return std::none_of(text.begin(), text.end(), isLetterOrDigit)
           && (text.find("---") != absent || text.find("===") != absent
               || text.find_first_of("._*") == absent);
}

bool isDateOrCount(std::string_view text, LineNumber line)
{
    if (line == 1 && text.size() == 7 && digitCharacters.hasAllOf(text))
        return true;
    const std::string_view word = rowSeparators.takeToken(text);
    // 24.3.1978 is a sound row as well. 24.3.2019 is not: no row has two kinds of blank.
    if (word.size() == 9 && word.find('0') == std::string_view::npos)
        return false;
    return isDate(word, '-') || isDate(word, '.');
}

} // namespace crosshatch::internal
