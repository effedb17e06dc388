#include "core/format/row_recognisers.h"

#include "core/format/cell_text.h"

namespace crosshatch::internal {
namespace {

constexpr Characters rowSeparators(" \t|!:+,;[](){}>\"'");
/// Room for 25 grids side by side.
constexpr std::size_t mostFields = 256;

/// The text between the separators, but for those within quotes. Empty if there is too much.
std::vector<std::string_view> splitAt(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    bool isQuoted = false;
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at < text.size() && text[at] == '"')
            isQuoted = !isQuoted;
        if (at < text.size() && (text[at] != separator || isQuoted))
            continue;
        if (parts.size() < mostFields)
            parts.push_back(text.substr(begin, at - begin));
        else if (at > begin)
            return {};
        begin = at + 1;
    }
    return parts;
}

std::vector<std::string_view> splitAtBars(std::string_view text)
{
    if (text.ends_with("|.")) // As LaTeX's sudoku package ends a row.
        text.remove_suffix(1);
    std::vector<std::string_view> parts = splitAt(text, '|');
    // A wiki opens a row with one bar, and has two between its cells.
    constexpr std::size_t partsOfWikiRow = 18;
    std::vector<std::string_view> cells;
    for (std::size_t at = 0;
         parts.size() == partsOfWikiRow && at < parts.size() && parts[at].empty(); at += 2)
        cells.push_back(parts[at + 1]);
    if (cells.size() == 9)
        return cells;
    if (parts.size() <= 9)
        return parts;
    if (parts.back().empty())
        parts.pop_back();
    if (parts.front().empty())
        parts.erase(parts.begin());
    if (parts.size() == 9)
        return parts;
    // Among padded fields, two bars together are a thick line. Box drawing is all bars.
    if (text.find(' ') != std::string_view::npos || !digitCharacters.hasAnyOf(text))
        std::erase(parts, std::string_view());
    return parts;
}

std::vector<std::string_view> partsOf(const TidyLine& line, char separator)
{
    if (separator == '|')
        return splitAtBars(line.trimmed());
    std::string_view text = line.text();
    if (separator == '&') {
        text = line.trimmed().substr(0, line.trimmed().find("\\\\"));
        while (text.starts_with("\\hline"))
            text = spaceCharacters.trim(text.substr(6));
    }
    return splitAt(text, separator);
}

/// Labels, notes and slips are few beside the cells. Numbers may be those of a larger grid.
bool hasFewWords(const GridRow& row)
{
    const auto words = std::ranges::count_if(row.fields, [](const Field& field) {
        return field.isWord() && (field.number < 0 || field.number > largestSide);
    });
    return words <= std::max(2, row.size() / 5);
}

/// Adds the three cells of a box that is `width` characters wide, of which `text` starts at
/// `shift`.
bool addBoxRow(const TidyLine& line, std::string_view text, int width, int shift, GridRow& row)
{
    row.fields.resize(row.fields.size() + 3);
    for (int at = shift; const char& character : text) {
        const int place = at++;
        if (character == ' ')
            continue;
        if (valueOfCell(character) == 0 || place < 0 || place >= width
            || (width == 7 && place % 2 == 0))
            return false;
        // Five characters are three cells with spaces either between them or around them.
        const int column = width == 5 && place == 3 ? 2 : place * 3 / width;
        Field& field = row.fields[row.fields.size() - 3 + column];
        if (field.isCell())
            return false;
        field = Field::ofCell(line, character);
    }
    return true;
}

/// Such as `259`, `u5`, `a259*`, or `29-5` for candidates of which the 5 is about to go.
std::optional<Field> fieldOfGroup(const TidyLine& line, std::string_view group)
{
    static constexpr Characters marks("*#@%^abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const bool isEntry = group.size() == 2 && group.front() == 'u';
    std::string_view rest = marks.trim(group);
    if (rest.empty() || group.size() > rest.size() + 2)
        return std::nullopt;
    const char& first = rest.front();
    const std::optional<DigitSet> kept = digitsOfGroup(takeField(rest, '-'));
    const std::optional<DigitSet> going = digitsOfGroup(marks.trim(rest));
    if (!kept || !going || kept->empty())
        return std::nullopt;
    if (const DigitSet digits = *kept | *going; digits.hasSeveral())
        return Field{.kind = Field::Kind::Candidates, .notes = digits};
    Field field = Field::ofCell(line, first);
    field.isEntry = isEntry;
    return field;
}

/// A row's letter, or a letter and its number.
bool isShortLabel(std::string_view word)
{
    return !word.empty() && isLetter(word.front()) && !cellCharacters.has(word.front())
           && (word.size() == 1 || (word.size() == 2 && valueOfCell(word.back()) != 0));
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

std::optional<GridRow> delimitedRow(const TidyLine& line)
{
    for (char separator : {'\t', ',', ';', '|', '&'}) {
        if (std::ranges::count(line.text(), separator) < 7)
            continue;
        GridRow row;
        for (std::string_view part : partsOf(line, separator))
            row.fields.push_back(Field::ofText(line, part));
        if (row.size() < 8 || !hasFewWords(row))
            continue;
        row.isDoubtful = row.hasRemark = row.count(Field::Kind::Word) > 0;
        if (separator == '|' && isRuleLine(line.text())) {
            row.isEmptyFrame = row.count(Field::Kind::Empty) == row.size();
            row.isDashes =
                row.cellCount() >= 9 && line.trimmed().find(' ') != std::string_view::npos;
            if (!row.isEmptyFrame && !row.isDashes)
                continue;
        }
        row.isTabbed = separator == '\t';
        row.isEmbedded = separator == '&' || line.trimmed().ends_with("|.");
        return row;
    }
    return std::nullopt;
}

std::optional<GridRow> trimmedRow(const TidyLine& line)
{
    static constexpr Characters digitsAndTabs("123456789\t");
    if (!digitsAndTabs.hasAllOf(line.text()) || line.text().find('\t') == std::string_view::npos)
        return std::nullopt;
    GridRow row{.isTabbed = true};
    for (std::string_view part : splitAt(line.text(), '\t'))
        row.fields.push_back(Field::ofText(line, part));
    if (row.cellCount() == 0 || row.count(Field::Kind::Word) > 0)
        return std::nullopt;
    row.isDoubtful = row.mayBeTitle = row.cellCount() < shortestDamagedRow;
    return row;
}

std::optional<GridRow> rowWithinMarkup(const TidyLine& line)
{
    static constexpr Characters markup("\"`[]<>\\");
    const std::string_view text = line.trimmed();
    const bool isPlain = !joinedCells(text).empty() && std::ranges::count(text, '"') % 2 == 0;
    if (isPlain || !markup.hasAnyOf(text))
        return std::nullopt;
    std::optional<GridRow> found;
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view part = markup.takeToken(rest);
        if (!part.empty() && part.begin() != text.begin() && *(part.begin() - 1) == '\\')
            spaceCharacters.takeToken(part); // The name of a command, in TeX or RTF.
        GridRow row = joinedRow(line, part);
        if (row.size() != 9 || isRuleLine(part) || isDateOrCount(part, 0))
            continue;
        // Enclosed on both sides it is a value, such as an id. A grid's rows run on to the next
        // line.
        if (found
            || (part.begin() != text.begin() && part.end() != text.end() && *part.end() != '\\'))
            return std::nullopt;
        row.isDoubtful = row.mayBeTitle = row.isEmbedded = true;
        found = std::move(row);
    }
    return found;
}

std::string_view withoutMargin(std::string_view text)
{
    const bool hasMargin = text.size() > 2 && (text[0] == '*' || text[0] == '-') && text[1] == ' '
                           && text.find(text[0], 1) == std::string_view::npos
                           && joinedCells(text).size() % 9 == 1;
    return text.substr(hasMargin ? 2 : 0);
}

std::optional<GridRow> framedRow(const TidyLine& line)
{
    const auto bars = static_cast<std::size_t>(std::ranges::count(line.text(), '|'));
    if (bars != 2 && (bars == 0 || bars % 4 != 0 || bars >= mostFields))
        return std::nullopt;
    const std::vector<std::string_view> parts = splitAt(line.text(), '|');
    if (parts.size() != bars + 1 || parts[1].size() < 3 || parts[1].size() > 12)
        return std::nullopt;
    const int width = static_cast<int>(parts[1].size());
    GridRow row;
    for (std::size_t index = 0; index <= bars; ++index) {
        const std::string_view part = parts[index];
        const int shift = width - static_cast<int>(part.size());
        const bool fits = bars == 2 ? addBoxRow(line, part, width, index == 0 ? shift : 0, row)
                          : index % 4 == 0 ? spaceCharacters.trim(part).size() <= 2 // A label.
                                           : shift == 0 && addBoxRow(line, part, width, 0, row);
        if (!fits)
            return std::nullopt;
    }
    row.isEmptyFrame = row.cellCount() == 0;
    return row;
}

std::optional<GridRow> spacedRow(const TidyLine& line)
{
    static constexpr Characters digitsAndSpace("123456789 ");
    if (line.text().size() > mostFields || !digitsAndSpace.hasAllOf(line.text()))
        return std::nullopt;
    GridRow row{.isDoubtful = true, .isOpenEnded = true, .isSpaced = true};
    for (const char& character : line.text())
        row.fields.push_back(character == ' ' ? Field() : Field::ofCell(line, character));
    row.mayBeTitle = row.size() < 9;
    return row;
}

std::optional<GridRow> candidateRow(const TidyLine& line)
{
    GridRow row;
    bool hasMarks = false;
    for (std::string_view rest = line.text(); !rowSeparators.hasAllOf(rest);) {
        const std::string_view group = rowSeparators.takeToken(rest);
        const bool isAtEnd = row.fields.empty() || rowSeparators.hasAllOf(rest);
        const std::optional<Field> field = fieldOfGroup(line, group);
        if (isAtEnd && isShortLabel(group)
            && (!field || spaceCharacters.trim(rest).starts_with('|'))) {
            row.hasRemark = true;
            continue;
        }
        if (!field || row.size() == 10)
            return std::nullopt;
        hasMarks = hasMarks || (!digitCharacters.hasAllOf(group) && !field->isEntry);
        row.fields.push_back(*field);
    }
    const bool hasCandidates = row.count(Field::Kind::Candidates) > 0;
    if (row.size() < 9 || (!hasCandidates && (hasMarks || row.hasRemark || row.size() > 9)))
        return std::nullopt;
    row.hasRemark = row.hasRemark || hasMarks;
    return row;
}

GridRow joinedRow(const TidyLine& line, std::string_view text)
{
    GridRow row;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 4) == " -> "
            || text.substr(at, 4) == " => ") // From puzzle to solution.
            at += 2;
        else if (cellCharacters.has(text[at])
                 && row.fields.size() <= std::size_t{largestSide} * largestSide)
            row.fields.push_back(Field::ofCell(line, text[at]));
        else if (!rowSeparators.has(text[at]))
            return {};
    }
    return row;
}

std::optional<GridRow> wordsRow(const TidyLine& line)
{
    GridRow row;
    // A plus may be part of a number, as in `5.0e+00`.
    static constexpr Characters separators(" \t|!:,;[](){}>\"'");
    for (std::string_view rest = line.text(); !separators.hasAllOf(rest);) {
        row.fields.push_back(Field::ofText(line, separators.takeToken(rest)));
        if (const Field& last = row.fields.back();
            (last.isWord() && last.number < 0) || row.fields.size() > mostFields)
            return std::nullopt;
    }
    return row.size() >= 9 && hasFewWords(row) ? std::optional(row) : std::nullopt;
}

std::optional<GridRow> labelledRow(const TidyLine& line)
{
    std::string_view text = line.trimmed();
    std::string_view rest = text;
    const std::string_view label = rowSeparators.takeToken(rest);
    const bool isShort = isShortLabel(label) && rest.find('=') == std::string_view::npos;
    if (isShort && rest.ends_with(label))
        rest.remove_suffix(label.size());
    else if (!isShort)
        rest = text.substr(std::min(text.find_first_of(":="), text.size() - 1) + 1);
    GridRow row = joinedRow(line, rest);
    if (row.size() < (isShort ? 8 : 9) || (!isShort && row.size() % 9 != 0)
        || isDateOrCount(rest, 0) || isRuleLine(rest))
        return std::nullopt;
    row.isDoubtful = row.hasRemark = true;
    row.mayBeTitle = !isShort;
    row.isEmbedded = text.find('=') != std::string_view::npos;
    return row;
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
    if (text.starts_with('\\') && text.find('&') == absent)
        return mentions(text, {"hline", "cline", "midrule"});
    // Dots and stars are blanks, but also the corners of frames.
    return std::none_of(text.begin(), text.end(), isLetterOrDigit)
           && (text.find("---") != absent || text.find("===") != absent
               || text.find_first_of("._*?") == absent
               || (text.size() == Cell::count && text.front() != '.'
                   && text.find_first_not_of(text.front()) == absent));
}

bool isDateOrCount(std::string_view text, LineNumber line)
{
    if (line == 1 && text.size() == 7 && digitCharacters.hasAllOf(text))
        return true;
    const std::string_view word = rowSeparators.takeToken(text);
    // 24.3.1978 is a sound row as well. 24.3.2019 is not: no row has two kinds of blank.
    if (word.size() == 9 && word.find('0') == std::string_view::npos)
        return false;
    const bool isSpanOfYears = word.size() == 9 && word[4] == '-'
                               && numberWithin(word.substr(0, 4), 1900, 2099)
                               && numberWithin(word.substr(5), 1900, 2099);
    return isSpanOfYears || isDate(word, '-') || isDate(word, '.');
}

} // namespace crosshatch::internal
